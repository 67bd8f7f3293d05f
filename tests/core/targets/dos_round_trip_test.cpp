#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "core/targets/target.h"
#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Project throughASave(const FileTree& game) {
    const ScratchFolder folder(game);
    saveProject(openFile(folder / "GAME.DAT").project, folder / "saved/Game.scrollwork");
    return openFile(folder / "saved/Game.scrollwork").project;
}

FileTree exportOf(const Project& project) {
    const Build built = build(project, ExportTarget::Dos);
    EXPECT_FALSE(built.report.hasErrors()) << messagesOf(built.report.problems);
    return treeOf(built.files);
}

class DosRoundTrip : public testing::Test {
protected:
    FileTree game = syntheticDosGame();
    std::vector<std::string> changedByARoundTrip() const { return differences(game, exportOf(throughASave(game))); }
};

TEST_F(DosRoundTrip, AnUnchangedGameComesBackByteForByte) {
    EXPECT_THAT(changedByARoundTrip(), IsEmpty());
}

TEST_F(DosRoundTrip, SoDoFastgraphsOwnSheets) {
    if (!std::filesystem::exists(corpusFolder() / "fastgraph"))
        GTEST_SKIP() << noCorpus;
    game["BACK.PCX"] = contentsOf(corpusFolder() / "fastgraph/BACK.PCX");
    game["fore.pcx"] = contentsOf(corpusFolder() / "fastgraph/FORE.PCX");
    EXPECT_THAT(changedByARoundTrip(), IsEmpty());
}

TEST_F(DosRoundTrip, SoDoesAGameThatIsTooSmallOrUsesOneFileForBothPlanes) {
    game["Game.Dat"] = dosLines({"1", "two.lev", "back.pcx", "back.att", "back.pcx", "back.att", "extra.lst"});
    game["two.lev"] = levFile(
        20, 12, [](int x, int) { return x; }, [](int, int) { return 255; });
    for (const char* unused : {"ONE.LEV", "NIGHT.PCX", "fore.pcx", "OTHER.ATT", "FORE.ATT", "SPRITES.DAT", "HERO.LST"})
        game.erase(unused);
    EXPECT_THAT(changedByARoundTrip(), IsEmpty());
    const std::string warnings = messagesOf(check(throughASave(game), Target::Dos).problems);
    EXPECT_THAT(warnings, HasSubstr("needs 22 x 15"));
    EXPECT_THAT(warnings, HasSubstr("needs 37"));
}

TEST_F(DosRoundTrip, EachEditChangesOnlyItsOwnBytes) {
    Project project = throughASave(game);
    Level& level = project.levels.edit(1);
    level.layers[0].cells.set({1, 2}, Cell(9));
    level.layers[1].cells.set({0, 1}, Cell(5));
    project.libraries.edit(level.layers[0].library).tiles[7].attributes = 0x81;
    game["two.lev"][4 + 15 + 2] = 9;
    game["two.lev"][4 + 22 * 15 + 1] = 5;
    game["OTHER.ATT"][7] = char(0x81);
    EXPECT_THAT(differences(game, exportOf(project)), IsEmpty());
}

TEST_F(DosRoundTrip, ASharedFileSplitsWhenOneUserOfItChanges) {
    Project project = throughASave(game);
    project.levels.edit(2).layers[0].cells.set({0, 0}, Cell(9));
    const FileTree exported = exportOf(project);
    EXPECT_THAT(differences(game, exported), ElementsAre("Game.Dat", "ONE_2.LEV"));
    EXPECT_THAT(exported.at("Game.Dat"), HasSubstr("extra.lst\r\nONE_2.LEV\r\nnight.pcx"));
}

TEST_F(DosRoundTrip, AFlippedCellTakesTheLastUnusedPlace) {
    Project project = throughASave(game);
    project.levels.edit(2).layers[0].cells.set({0, 0}, Cell(8, mirrored));
    const Project again = throughASave(exportOf(project));
    const Layer& layer = again.levels[2].layers[0];
    EXPECT_EQ(layer.cells.at({0, 0}), Cell(239));
    EXPECT_EQ(layer.cells.at({1, 0}), Cell(1));
    EXPECT_EQ(again.libraries[layer.library].tiles[239].pixels->at({15, 0}), 200);
    EXPECT_THAT(messagesOf(check(project, Target::Dos).problems), HasSubstr("gives up 1 unused tile"));
}

TEST_F(DosRoundTrip, WhatTheGameOrItsEditorWouldMisreadIsMended) {
    const FileTree clean = game;
    game["BACK.PCX"] += '\x1a';
    game["NIGHT.PCX"].replace(6, 6, words({0, 319, 191}));
    game["EXTRA.LST"] = "\xef\xbb\xbf"
                        "1\nrest.lst";
    EXPECT_THAT(differences(clean, exportOf(throughASave(game))), IsEmpty());
}

TEST_F(DosRoundTrip, RememberedNamesThatDosCannotUseAreReplaced) {
    Project project = throughASave(game);
    for (DosFile& file : project.dosOrigin.edit().files)
        file.name = "../" + file.name;
    project.dosOrigin.edit().carried[0].name = "../RUN.BAT";
    const FileTree exported = exportOf(project);
    for (const auto& entry : exported)
        EXPECT_THAT(entry.first, testing::MatchesRegex(R"([A-Za-z0-9_]{1,8}\.[A-Za-z]{3})"));
    EXPECT_EQ(throughASave(exported).levels.size(), 3);
}

} // namespace
} // namespace scrollwork::test
