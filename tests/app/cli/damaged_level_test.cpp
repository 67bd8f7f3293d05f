#include "core/storage/save_project.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class DamagedLevel : public testing::Test {
protected:
    void SetUp() override {
        whole.levels.edit(0).name = "L0";
        for (int index = 1; index < 6; ++index)
            whole.levels.edit(add(whole, whole.levels[0])).name = "L" + std::to_string(index);
        whole.levels.edit(2).objects = {{.kind = ObjectKind::Warp, .toLevel = whole.levels[4].id}};
        saveProject(whole, file);
    }

    void damage(const std::string& name) const { fs::resize_file(folder / name, 60); }
    Outcome run(const std::string& arguments) const {
        return folder.run('"' + programPath().string() + "\" " + arguments);
    }

    ScratchFolder folder;
    fs::path file = folder / "A.scrollwork";
    Project whole = projectOf({"1234", "5678"});
};

TEST_F(DamagedLevel, ACommandStopsForDamageOnlyInTheLevelsThatItUses) {
    writeTree(folder.path(), {{"go.keys", "5 right\n"}});
    for (const bool missing : {false, true}) {
        missing ? void(fs::remove(folder / "A.levels/l4.json")) : damage("A.levels/l4.json");
        for (const std::string command :
             {"render A.scrollwork a.png", "play A.scrollwork --input go.keys", "prove A.scrollwork"}) {
            SCOPED_TRACE(command);
            EXPECT_EQ(run(command + " --level 2").errors, "");
            const Outcome stopped = run(command + " --level 5");
            EXPECT_EQ(stopped.status, 1);
            EXPECT_THAT(stopped.errors, HasSubstr("l4.json"));
        }
        for (const char* command : {"prove A.scrollwork", "prove A.scrollwork --level 3", "check A.scrollwork",
                                    "export --target tmx A.scrollwork out"})
            EXPECT_THAT(run(command).errors, HasSubstr("l4.json")) << command;
    }
}

TEST_F(DamagedLevel, AReplayStopsOnEnteringADamagedLevel) {
    whole.levels.edit(3).objects = {{ObjectKind::Start, {0, 0, 16, 16}}, {ObjectKind::Exit, {-99, -99, 999, 999}}};
    saveProject(whole, file);
    writeTree(folder.path(), {{"go.keys", "30 none\n"}});
    EXPECT_THAT(run("play A.scrollwork --input go.keys --level 4").output, HasSubstr("level 5"));
    damage("A.levels/l4.json");
    const Outcome stopped = run("play A.scrollwork --input go.keys --level 4");
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.errors, HasSubstr("l4.json"));
}

} // namespace
} // namespace scrollwork::test
