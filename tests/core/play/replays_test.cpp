#include "core/formats/wording.h"
#include "core/storage/disk.h"
#include "core/storage/open.h"
#include "tests/support/places.h"
#include "tests/support/playground.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <iomanip>

namespace scrollwork::test {
namespace {

constexpr int framesBetweenHashes = 120;

struct Playthrough {
    std::string hashes;
    bool finishes = false;
};

Playthrough runOf(const Project& project, LevelId level, const std::vector<Input>& inputs) {
    PlaySession session(project, level);
    Playthrough run;
    for (auto input = inputs.begin(); input != inputs.end() && !run.finishes; ++input) {
        session.step(*input);
        run.finishes = session.level() != level || session.status().finished;
        if (run.finishes || session.frame() % framesBetweenHashes == 0)
            run.hashes +=
                concat(session.frame(), ' ', std::hex, std::setfill('0'), std::setw(16), session.stateHash(), '\n');
    }
    return run;
}

/// Plays every tests/replays/NAME.keys and NAME-ANYTHING.keys, and returns their number. After an intended change,
/// SCROLLWORK_RECORD=1 rewrites the hashes beside them.
int checkReplays(const Project& project, LevelId level, const std::string& name) {
    const std::filesystem::path folder = sourceFolder() / "tests/replays";
    int count = 0;
    for (const std::string& file : fileNamesIn(folder)) {
        if (!file.ends_with(".keys") || !(file.starts_with(name + '.') || file.starts_with(name + '-')))
            continue;
        const Playthrough run = runOf(project, level, decodeKeys(readFile(folder / file, maxKeysBytes)));
        EXPECT_TRUE(run.finishes) << file;
        const std::string hashes = std::filesystem::path(file).replace_extension("hashes").string();
        if (std::getenv("SCROLLWORK_RECORD") && run.finishes)
            writeTree(folder, {{hashes, run.hashes}});
        EXPECT_EQ(run.hashes, contentsOf(folder / hashes))
            << file << ": if the rules or the sample were meant to change, run this test with SCROLLWORK_RECORD=1.";
        ++count;
    }
    return count;
}

TEST(Replays, FinishEverySampleLevelThroughTheRecordedStates) {
    int levels = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "resources/samples")) {
        if (entry.path().extension() != ".scrollwork")
            continue;
        const Project project = openFile(entry.path()).project;
        for (int index = 0; index < project.levels.size(); ++index, ++levels) {
            const std::string name = concat(entry.path().parent_path().filename().string(), '-', index + 1);
            EXPECT_GT(checkReplays(project, project.levels[index].id, name), 0) << name << ".keys is missing";
        }
    }
    EXPECT_GE(levels, 5);
}

} // namespace
} // namespace scrollwork::test
