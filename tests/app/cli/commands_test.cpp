#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Commands : public testing::Test {
protected:
    void SetUp() override { writeTree(folder / "game", syntheticDosGame()); }
    Outcome scrollwork(const std::string& arguments) const {
        return folder.run('"' + programPath().string() + "\" " + arguments);
    }

    ScratchFolder folder;
};

TEST_F(Commands, ImportAndExportGiveTheGameBackInAnyLocale) {
    const std::string program = "LC_ALL=C \"" + programPath().string() + '"';
    EXPECT_EQ(folder.run(program + " import game/game.dat 'Étage 1/地図.scrollwork'").status, 0);
    EXPECT_EQ(scrollwork("export --target dos 'Étage 1/地図.scrollwork' out").status, 0);
    EXPECT_THAT(differences(syntheticDosGame(), treeOf(folder / "out")), testing::ElementsAre("SCROLLWK.EXP"));
}

TEST_F(Commands, AddingALevelLeavesTheOtherLevelsFilesAlone) {
    ASSERT_EQ(scrollwork("import game/game.dat A.scrollwork").status, 0);
    const std::string reformatted = contentsOf(folder / "A.levels/two.json") + "\r\n";
    writeTree(folder.path(), {{"A.levels/two.json", reformatted}});
    ASSERT_EQ(scrollwork("import A.scrollwork game/two.lev A.scrollwork").status, 0);
    EXPECT_EQ(treeOf(folder / "A.levels").size(), 4);
    EXPECT_TRUE(contentsOf(folder / "A.levels/two.json") == reformatted);
}

TEST_F(Commands, RenderDrawsTheChosenLevel) {
    EXPECT_EQ(scrollwork("render game/Game.Dat a.png --level 2").status, 0);
    EXPECT_THAT(folder.run("pngtopnm a.png | pamfile").output, HasSubstr("352 by 240"));
}

TEST_F(Commands, NoPictureTakesThePlaceOfAProjectsSheet) {
    ASSERT_EQ(scrollwork("import game/Game.Dat p/A.scrollwork").status, 0);
    const FileTree before = treeOf(folder / "p");
    const auto sheet = std::ranges::find_if(before, [](const auto& file) { return file.first.ends_with(".png"); });
    ASSERT_NE(sheet, before.end());
    EXPECT_EQ(scrollwork("render game/Game.Dat p/" + sheet->first).status, 2);
    EXPECT_EQ(treeOf(folder / "p"), before);
}

TEST_F(Commands, CheckListsBudgetsAndSendsProblemsToStandardError) {
    const Outcome outcome = scrollwork("check game/Game.Dat");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("Levels 3 of 6"));
    EXPECT_THAT(outcome.errors, HasSubstr("warning: Level \"two\" has 240 cells"));
    EXPECT_THAT(scrollwork("check --target free game/Game.Dat").output, Not(HasSubstr("Levels")));
}

TEST_F(Commands, OverALimitNothingIsWritten) {
    writeTree(folder / "game", {{"two.lev", levFile(
                                                241, 15, [](int, int) { return 0; }, [](int, int) { return 255; })}});
    const Outcome outcome = scrollwork("export --target dos game/Game.Dat out");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("241 x 15"));
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));

    const Outcome checked = scrollwork("check game/Game.Dat --json");
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(checked.output));
    EXPECT_EQ(checked.status, 1);
    EXPECT_TRUE(json["problems"][0]["severity"] == "error");
    EXPECT_EQ(json["problems"][0]["level"].toInt(), 2);
    EXPECT_EQ(json["budgets"][0]["limit"].toInt(), 6);
}

TEST_F(Commands, ADamagedFileIsNamedWithStatusOne) {
    writeTree(folder / "game", {{"HERO.LST", "x"}});
    for (const char* arguments :
         {"check game/Game.Dat", "check --json game/Game.Dat", "import game/Game.Dat a.scrollwork",
          "render game/Game.Dat a.png", "export --target dos game/Game.Dat out"}) {
        const Outcome outcome = scrollwork(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_THAT(outcome.errors, HasSubstr("HERO.LST: the file ends too soon"));
    }
}

TEST_F(Commands, WrongUsageHasStatusTwo) {
    for (const char* arguments : {"frobnicate", "--frobnicate", "check", "check a b", "check --level 1 game/Game.Dat",
                                  "export game/Game.Dat out", "export --target snes game/Game.Dat out",
                                  "export --target dos game/Game.Dat ''", "import game/Game.Dat game/ONE.LEV",
                                  "render game/Game.Dat a.png --level 4", "render game/Game.Dat a.png --level x"}) {
        const Outcome outcome = scrollwork(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.output, IsEmpty());
        EXPECT_THAT(outcome.errors, HasSubstr("--help"));
    }
}

TEST_F(Commands, HelpAndVersionNeedNoDisplay) {
    EXPECT_THAT(scrollwork("--help").output, HasSubstr("scrollwork export --target"));
    EXPECT_THAT(scrollwork("render --help").output, HasSubstr("--level N"));
    EXPECT_THAT(scrollwork("--version").output, testing::MatchesRegex("Scrollwork [0-9.]+\n"));
}

TEST_F(Commands, ImportKeepsTheProjectThatItReplaces) {
    scrollwork("import game/Game.Dat a.scrollwork");
    const Outcome outcome = scrollwork("import game/ONE.LEV a.scrollwork");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("kept as \"a-replaced.scrollwork\""));
    EXPECT_EQ(scrollwork("export --target dos a-replaced.scrollwork out").status, 0);
    EXPECT_THAT(differences(syntheticDosGame(), treeOf(folder / "out")), testing::ElementsAre("SCROLLWK.EXP"));

    scrollwork("import game/Game.Dat a.scrollwork");
    EXPECT_TRUE(std::filesystem::exists(folder / "a-replaced-2.scrollwork"));
}

TEST_F(Commands, ImportingTwiceOrAddingLevelsKeepsNoCopy) {
    for (const char* inputs : {"game/Game.Dat", "game/Game.Dat", "./a.scrollwork game/ONE.LEV"})
        EXPECT_EQ(scrollwork(std::string("import ") + inputs + " a.scrollwork").status, 0);
    EXPECT_FALSE(std::filesystem::exists(folder / "a-replaced.scrollwork"));
}

TEST_F(Commands, ImportLeavesAProjectThatItCannotReadWhole) {
    scrollwork("import game/Game.Dat old/a.scrollwork");
    std::filesystem::remove_all(folder / "old/a.art");
    writeTree(folder / "old", {{"b.scrollwork", "{"}});
    const FileTree before = treeOf(folder / "old");
    for (const std::string name : {"old/a.scrollwork", "old/b.scrollwork"}) {
        const Outcome outcome = scrollwork("import game/ONE.LEV " + name);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.errors, HasSubstr(name + ": it cannot be read whole"));
    }
    EXPECT_TRUE(treeOf(folder / "old") == before);
}

} // namespace
} // namespace scrollwork::test
