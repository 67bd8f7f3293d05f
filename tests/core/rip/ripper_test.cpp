#include "core/formats/png.h"
#include "core/rip/grid_offset.h"
#include "core/rip/ripper.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/core/library/looks.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

/// Cells chosen at random from `kinds` noisy tiles of 8 pixels, in the first `turns` of their flips.
Sheet tiledPicture(CellSize size, int kinds, int turns = 1) {
    Sheet picture = noise(pixelsOf(CellRect::at({}, size), 8).size(), 1);
    std::minstd_rand random(5);
    forEachPoint(CellRect::at({}, size), [&](CellPos cell) {
        const Image tile = noise({8, 8}, 30, 1 + random() / 7 % kinds).image;
        picture.image.overwrite(cornerOf(cell, 8), tile.turned(allFlips[random() / 7 % turns]), tile.bounds());
    });
    return picture;
}

bool shows(const Project& project, const Level& level, const Sheet& picture, PixelPos corner = {}) {
    return lookOf(project, level, picture.image.bounds().moved(corner)) == coloursOf(picture.image, picture.colours);
}

TEST(Ripper, FlippedTilesMergeOnlyWhenAsked) {
    const std::array pictures{LevelPicture{tiledPicture({20, 20}, 3, 8)}};
    for (const bool flips : {false, true}) {
        const RipResult ripped = ripAsProject(8, pictures, {.flips = flips});
        EXPECT_EQ(ripped.newTiles, flips ? 3 : 24);
        EXPECT_TRUE(shows(ripped.project, ripped.project.levels[0], *pictures[0].sheet));
    }
}

TEST(Ripper, ColoursThatFindNoFreeEntryAreCountedAndFitAPaletteOfTheirOwn) {
    const Project project = projectOf({"0"});
    const std::array pictures{LevelPicture{noise({64, 64}, 250)}};
    EXPECT_GT(ripInto(project, project.levels[0].id, pictures, {}).approximateColours, 0);
    EXPECT_EQ(ripInto(project, project.levels[0].id, pictures, {.fit = ColourFit::OwnPalette}).approximateColours, 0);
}

TEST(Ripper, TheGridsOffsetIsFoundAndTheEdgesAreKept) {
    const Sheet whole = tiledPicture({14, 10}, 5);
    for (const PixelPos offset : {PixelPos{0, 0}, {3, 0}, {7, 5}}) {
        const PixelPos cut{(8 - offset.x) % 8, (8 - offset.y) % 8};
        const Sheet picture{"Shot", whole.image.copied({cut.x, cut.y, 100, 70}), whole.colours};
        EXPECT_EQ(findGridOffset(picture.image, 8), offset);
        const Project project = ripAsProject(8, std::array{LevelPicture{picture, offset}}, {}).project;
        EXPECT_TRUE(shows(project, project.levels[0], picture, cut));
    }
    EXPECT_EQ(findGridOffset(noise({90, 90}, 30).image, 8), PixelPos{});
    EXPECT_EQ(findGridOffset(Image({3, 1}), 8), PixelPos{});
}

TEST(Ripper, ABudgetIsMetByGivingUpTheSpecks) {
    const Sheet clean = tiledPicture({12, 12}, 4, 8);
    Sheet specked = clean;
    for (int speck = 0; speck < 10; ++speck)
        specked.image.set({speck * 9, speck * 9}, 31);
    const RipResult ripped = ripAsProject(8, std::array{LevelPicture{specked}}, {.budget = 4});
    EXPECT_EQ(ripped.project.libraries[0].tileCount(), 4);
    EXPECT_EQ(ripped.approximateCells, 10);
    EXPECT_TRUE(shows(ripped.project, ripped.project.levels[0], clean));
}

TEST(Ripper, AnExistingLibraryKeepsItsTilesAndLendsThem) {
    const Project project = projectOf({"123"}, 8);
    Sheet picture = tiledPicture({3, 1}, 1);
    picture.colours[99] = project.palettes[0].colours[6];
    picture.image.fill({0, 0, 8, 8}, 99);
    const RipResult ripped =
        ripInto(project, project.levels[0].id, std::array{LevelPicture{picture}}, {.library = project.libraries[0].id});
    const Level& level = ripped.project.levels[1];
    EXPECT_EQ(level.layers[0].cells.at({0, 0}), Cell(5));
    EXPECT_EQ(ripped.project.libraries[0].tileCount(), 37);
    EXPECT_TRUE(shows(ripped.project, level, picture));
    EXPECT_TRUE(lookOf(ripped.project) == lookOf(project));
}

TEST(Ripper, SeveralPicturesShareTilesWhateverTheirPalettes) {
    const Sheet first = tiledPicture({4, 4}, 2);
    Sheet second = tiledPicture({5, 6}, 2);
    std::ranges::reverse(second.colours);
    for (std::uint8_t& index : second.image.pixels())
        index = 255 - index;
    const std::array pictures{LevelPicture{first}, LevelPicture{second}};
    const RipResult joined = ripAsProject(8, pictures, {});
    EXPECT_EQ(joined.newTiles, 2);
    EXPECT_EQ(joined.project.levels[0].size(), (CellSize{9, 6}));
    EXPECT_TRUE(shows(joined.project, joined.project.levels[0], second, {32, 0}));
    const Project apart = ripAsProject(8, pictures, {.sideBySide = false}).project;
    EXPECT_TRUE(shows(apart, apart.levels[1], second));
}

TEST(Ripper, MoreTilesThanALibraryHoldsGoToAnotherLayer) {
    const Sheet picture = noise({8 * 100, 8 * 83}, 256);
    const Project project = ripAsProject(8, std::array{LevelPicture{picture}}, {}).project;
    EXPECT_EQ(project.libraries[1].tileCount(), 8300 - maxTiles);
    EXPECT_TRUE(drawLevel(project, project.levels[0], picture.image.bounds()) == picture.image);
}

TEST(OpenPicture, All256ColoursShowAndSurviveASave) {
    const Sheet sheet = noise({70, 50}, 256);
    const ScratchFolder folder(treeOf({{"Shot.PNG", encodePng({sheet.image, sheet.colours})}}));
    const Opened opened = openFile(folder / "Shot.PNG");
    EXPECT_FALSE(opened.snapshot || opened.project.libraries[0].transparent);
    EXPECT_EQ(opened.project.levels[0].size(), (CellSize{5, 4}));
    EXPECT_TRUE(drawLevel(opened.project, opened.project.levels[0], sheet.image.bounds(), 1) == sheet.image);
    saveProject(opened.project, folder / "A.scrollwork");
    EXPECT_TRUE(openFile(folder / "A.scrollwork").project == opened.project);
}

TEST(OpenPicture, TransparentPartsStaySo) {
    Sheet sheet = noise({40, 16}, 9);
    sheet.transparent = 8;
    sheet.image.fill({16, 0, 16, 16}, 8);
    const Project project = projectOfPicture(sheet);
    EXPECT_TRUE(project.levels[0].layers[0].cells.at({1, 0}).empty());
    EXPECT_TRUE(drawLevel(project, project.levels[0], {0, 0, 48, 16}, 8) == sheet.image.copied({0, 0, 48, 16}, 8));
}

TEST(OpenPicture, OneTooWideForALevelGetsLargerTiles) {
    EXPECT_EQ(projectOfPicture({"Strip", Image({16 * maxLevelSide + 1, 1})}).tileSize, 32);
    EXPECT_THROW(projectOfPicture({"Strip", Image({maxTileSize * maxLevelSide + 1, 1})}), std::length_error);
}

TEST(OpenPicture, EveryCorpusPictureOfUpTo256ColoursShowsExactly) {
    if (!std::filesystem::exists(corpusFolder() / "pcx"))
        GTEST_SKIP() << noCorpus;
    int count = 0;
    for (std::filesystem::path path : std::filesystem::directory_iterator(corpusFolder() / "pcx")) {
        if (path.extension() != ".pcx" || openPicture(path).source == ColourSource::Quantised)
            continue;
        ++count;
        const Project project = openFile(path).project;
        const Picture expected = openPicture(path.replace_extension(".expected.png"));
        EXPECT_TRUE(shows(project, project.levels[0], {"", expected.image, expected.colours})) << path;
    }
    EXPECT_GE(count, 30);
}

} // namespace
} // namespace scrollwork::test
