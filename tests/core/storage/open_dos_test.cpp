#include "core/storage/open.h"
#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

Opened openAmong(const FileTree& files, const std::string& name = "GAME.DAT") {
    return openFile(ScratchFolder(files) / name);
}

TEST(OpenDosGame, GivesAnUnsavedClassicProjectWithEverythingInPlace) {
    const Opened opened = openAmong(syntheticDosGame());
    const Project& project = opened.project;
    EXPECT_FALSE(opened.snapshot);
    EXPECT_EQ(messagesOf(opened.notes), "");
    EXPECT_EQ(project.target, Target::Dos);
    EXPECT_EQ(project.rules.set, RuleSet::Classic);
    EXPECT_EQ(project.rules.camera, CameraStyle::Page);
    ASSERT_EQ(project.levels.size(), 3);

    const Level& level = project.levels[0];
    EXPECT_EQ(level.layers[0].cells.at({4, 2}), Cell(18));
    EXPECT_EQ(level.layers[1].cells.at({27, 3}), Cell(27));
    EXPECT_TRUE(level.layers[1].cells.at({28, 3}).empty());
    EXPECT_EQ(project.palettes[level.palette].colours[40], (Rgb{160, 4, 92}));

    const Library& background = project.libraries[level.layers[0].library];
    const Library& foreground = project.libraries[level.layers[1].library];
    EXPECT_FALSE(background.transparent);
    EXPECT_EQ(foreground.transparent, 0);
    EXPECT_EQ(background.tiles[45].pixels->at({1, 0}), 45);
    EXPECT_EQ(background.tiles[3].attributes, 48);
    for (int tile = 0; tile < 28; ++tile)
        EXPECT_EQ(foreground.tiles[tile].pixels->at({0, 0}), tile + 1);
    EXPECT_EQ(project.levels[2].layers[1].library, foreground.id);

    const std::vector<SpriteFrame> frames = spriteFrames(project, level);
    ASSERT_EQ(frames.size(), 38);
    EXPECT_EQ(frames[27].role, Role::Bullet);
    EXPECT_EQ(frames[37].role, Role::None);
}

TEST(OpenDosGame, AMissingOrDamagedFileIsNamed) {
    for (const char* name : {"ONE.LEV", "BACK.PCX", "fore.pcx", "OTHER.ATT", "SPRITES.DAT", "HERO.LST"}) {
        FileTree files = syntheticDosGame();
        files[name].resize(9);
        EXPECT_THAT(failureOf([&] { openAmong(files); }), HasSubstr(name));
        files.erase(name);
        EXPECT_THAT(failureOf([&] { openAmong(files); }), HasSubstr(": the file is missing"));
    }
}

TEST(OpenDosGame, FilesThatTheGameNeverReadsMayBeMissing) {
    FileTree files = syntheticDosGame();
    files.erase("FORE.ATT");
    files.erase("EXTRA.LST");
    const Opened opened = openAmong(files);
    EXPECT_EQ(opened.notes.size(), 2);
    EXPECT_EQ(opened.project.levels[1].sprites, opened.project.levels[0].sprites);
}

TEST(OpenDosGame, ANameCannotLeaveTheFolder) {
    FileTree files = syntheticDosGame();
    files["inner/GAME.DAT"] = "1 ../ONE.LEV b c d e f";
    EXPECT_THAT(failureOf([&] { openAmong(files, "inner/GAME.DAT"); }), HasSubstr("its own folder"));
}

TEST(OpenDosLevel, TakesItsArtFromTheListThatNamesIt) {
    const Project project = openAmong(syntheticDosGame(), "TWO.lev").project;
    ASSERT_EQ(project.levels.size(), 1);
    EXPECT_EQ(project.libraries[0].tiles[3].attributes, 9);
}

TEST(OpenDosLevel, OtherwiseTakesTheOnlySheetsBesideIt) {
    FileTree files = syntheticDosGame();
    files.erase("Game.Dat");
    EXPECT_THAT(messagesOf(openAmong(files, "ONE.LEV").notes), HasSubstr("No background sheet"));
    files.erase("NIGHT.PCX");
    const Project project = openAmong(files, "ONE.LEV").project;
    EXPECT_EQ(project.libraries[0].tiles[3].attributes, 48);
    EXPECT_EQ(project.libraries[1].tiles[3].pixels->at({0, 0}), 4);
}

TEST(OpenDosLevel, AloneItGetsTilesThatAllDiffer) {
    const Project project = openAmong({{"a.lev", syntheticDosGame()["ONE.LEV"]}}, "a.lev").project;
    for (const Library& library : project.libraries)
        for (const Tile& tile : library.tiles)
            EXPECT_EQ(std::ranges::count(library.tiles, tile), 1);
    EXPECT_EQ(project.libraries[0].tileCount(), 240);
}

} // namespace
} // namespace scrollwork::test
