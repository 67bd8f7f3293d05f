#include "core/storage/open.h"
#include "core/storage/recovery_folder.h"
#include "core/storage/save_project.h"
#include "tests/core/storage/system_calls.h"
#include "tests/support/file_checks.h"
#include "tests/support/rich_project.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

Project replayed(ByteView log) {
    return decodeChangeLog({"log", {log.begin(), log.end()}}, {}, Progress::ignored()).project;
}

TEST(ChangeLog, GivesBackEveryStateOfSeededEdits) {
    std::mt19937 random(1994);
    std::vector<Project> states{richProject()};
    ChangeLog writer;
    Bytes log;
    for (int step = 0; step < 80; ++step) {
        Project project = random() % 6 == 0 ? states[random() % states.size()] : states.back();
        Level& level = project.levels.edit(int(random() % project.levels.size()));
        const auto below = [&](int limit) { return int(random() % limit); };
        if (const int edit = below(7); edit == 0) {
            const CellRect frame{-1, 0, 1 + below(70), 1 + below(70)};
            for (Layer& layer : level.layers)
                layer.cells = layer.cells.copied(frame);
        } else if (edit == 1) {
            std::ranges::reverse(level.layers);
        } else if (edit == 2) {
            level.layers[0].cells = Grid(level.size(), below(2) ? Cell(below(30)) : Cell());
        } else if (edit == 3) {
            add(project, Level(level));
        } else if (edit == 4) {
            project.libraries.edit(0).tiles[1].pixels.edit().set({1, 1}, below(256));
        } else {
            level.layers[1].cells.set({below(level.size().width), below(level.size().height)}, Cell(step, mirrored));
        }
        append(log, writer.step(project, {}));
        ASSERT_TRUE(replayed(log) == project) << step;
        states.push_back(project);
    }
}

TEST(ChangeLog, AStepThatIsCutOffOrGarbledLeavesTheOneBefore) {
    const Project first = projectOf({"12"}, 8);
    ChangeLog writer;
    Bytes log = writer.step(first, {});
    const std::size_t whole = log.size();
    append(log, writer.step(projectOf({"34"}, 8), {}));
    for (std::size_t end = whole; end < log.size(); end += 97) {
        Bytes garbled = log;
        garbled[end] ^= 1;
        EXPECT_TRUE(replayed(ByteView(log).first(end)) == first);
        EXPECT_TRUE(replayed(garbled) == first);
    }
}

TEST(ChangeLog, ACellOfTheLargestLevelCostsOneChunk) {
    Project project = projectOf({"1"});
    for (Layer& layer : project.levels.edit(0).layers)
        layer.cells = Grid({maxLevelSide, maxLevelSide});
    for (int y = 0; y < maxLevelSide; y += 8)
        project.levels.edit(0).layers[0].cells.set({y, y}, Cell(y));
    ChangeLog writer;
    ASSERT_GT(writer.step(project, {}).size(), 100 * sizeof(Chunk));
    project.levels.edit(0).layers[0].cells.set({4000, 9}, Cell(2));
    EXPECT_LT(writer.step(project, {}).size(), 4 * sizeof(Chunk));
}

TEST(ChangeLog, ALayerThatHasMissedARenumberingStaysMarked) {
    Project project = projectOf({"12"});
    project.libraries.edit(0).numbering = 1;
    project.levels.edit(0).layers[0].outdated = true;
    EXPECT_TRUE(decodeChangeLog({"log", ChangeLog().step(project, {})}, {}, Progress::ignored()).project == project);
}

TEST(RecoveryFolder, OnlyAbandonedUnsavedWorkIsOffered) {
    const ScratchFolder root;
    const auto keep = [&](const std::string& title) {
        auto folder = RecoveryFolder::createIn(root.path());
        folder->keep(richProject(), {}, {title});
        return folder;
    };
    const auto stillOpen = keep("Open");
    keep("Saved")->withdraw();
    keep("Crashed");
    const auto offered = RecoveryFolder::abandonedIn(root.path());
    ASSERT_THAT(offered, SizeIs(1));
    EXPECT_EQ(offered[0]->label(), RecoveryLabel{"Crashed"});
    EXPECT_TRUE(offered[0]->read().project == richProject());
    EXPECT_THAT(RecoveryFolder::abandonedIn(root.path()), IsEmpty());

    offered[0]->discard();
    stillOpen->discard();
    EXPECT_TRUE(std::filesystem::is_empty(root.path()));
}

TEST(RecoveryFolder, AFullDiskDoesNotSpoilWhatIsKeptLater) {
    const ScratchFolder root;
    {
        const auto folder = RecoveryFolder::createIn(root.path());
        folder->keep(projectOf({"1"}), {}, {"A"});
        {
            int writes = 0;
            const SystemCallHook hook(
                [&](SystemCall call) { return (writes += call.name == "write") > 1 ? ENOSPC : 0; });
            EXPECT_THROW(folder->keep(projectOf({"2"}), {}, {"A"}), FileError);
        }
        folder->keep(projectOf({"3"}), {}, {"A"});
    }
    EXPECT_TRUE(RecoveryFolder::abandonedIn(root.path()).at(0)->read().project == projectOf({"3"}));
}

TEST(RecoveryFolder, ASheetThatWasMissingIsReadIfItIsBack) {
    const ScratchFolder folder;
    saveProject(richProject(), folder / "A.scrollwork");
    std::filesystem::rename(folder / "A.art", folder / "away");
    const Opened opened = openFile(folder / "A.scrollwork");
    RecoveryFolder::createIn(folder / "kept")->keep(opened.project, opened.snapshot.value().placeholders, {"A"});
    std::filesystem::rename(folder / "away", folder / "A.art");
    EXPECT_TRUE(RecoveryFolder::abandonedIn(folder / "kept").at(0)->read().project == richProject());
}

} // namespace
} // namespace scrollwork::test
