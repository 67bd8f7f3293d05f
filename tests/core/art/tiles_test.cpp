#include "core/art/level_stroke.h"
#include "core/art/tile_pictures.h"
#include "tests/core/art/text_picture.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

constexpr int tinyTile = 2;

TextGrid backgroundOf(const Project& project) {
    return textOf(pictureOfBlock(project.libraries[0], project.levels[0].layers[0].cells, tinyTile));
}

LevelStroke strokeOn(const Project& project, LevelPen pen, PixelPos from, PixelPos to) {
    pen.level = project.levels[0].id;
    LevelStroke stroke(project, pen, from);
    stroke.moveTo(to);
    return stroke;
}

TEST(TileBlock, ShowsWhatWasDrawnThroughEveryFlip) {
    const Image wanted = pictureOf({"12", "34"});
    for (int bits = 0; bits < 8; ++bits) {
        Library library = projectOf({"."}, tinyTile).libraries[0];
        const Grid block({1, 1}, Cell(5, {bool(bits & 1), bool(bits & 2), bool(bits & 4)}));
        redrawBlock(library, block, wanted, tinyTile);
        EXPECT_EQ(textOf(pictureOfBlock(library, block, tinyTile)), textOf(wanted));
    }
}

TEST(TileBlock, ATileThatIsThereTwiceTakesWhatIsDrawnOnEither) {
    Library library = projectOf({"."}, tinyTile).libraries[0];
    const Grid block = gridOf({"0.0"});
    redrawBlock(library, block, pictureOf({"719911", "119918"}), tinyTile);
    EXPECT_EQ(textOf(pictureOfBlock(library, block, tinyTile)), (TextGrid{"71..71", "18..18"}));
}

TEST(LevelStroke, ChangesSharedTilesEverywhereAndSkipsEmptyCells) {
    const Project after = strokeOn(projectOf({"01.0"}, tinyTile), {.colour = {9}}, {1, 0}, {4, 0}).draft();
    EXPECT_EQ(backgroundOf(after), (TextGrid{"1999..19", "1122..11"}));
}

TEST(LevelStroke, CopiesKeepTheirAttributesAndFlipsAndLeaveTheOriginalAlone) {
    Project before = projectOf({"00.0"}, tinyTile);
    before.libraries.edit(0).tiles[0].attributes = solidTop;
    before.levels.edit(0).layers[0].cells.set({1, 0}, Cell(0, turnedRight));
    const Project after = strokeOn(before, {.colour = {9}, .copies = true}, {1, 0}, {4, 0}).draft();

    EXPECT_EQ(backgroundOf(after), (TextGrid{"19999.11", "1111..11"}));
    EXPECT_EQ(after.libraries[0].tileCount(), before.libraries[0].tileCount() + 3);
    EXPECT_EQ(after.libraries[0].attributesOf(after.levels[0].layers[0].cells.at({1, 0})), solidRight);
}

TEST(LevelStroke, ACopyIsCopiedAgainOnlyOnceItIsShared) {
    const LevelStroke first = strokeOn(projectOf({"00"}, tinyTile), {.colour = {9}, .copies = true}, {0, 0}, {0, 0});
    const LevelPen again{.colour = {8}, .copies = true, .earlierCopies = first.copies()};
    Project project = first.draft();
    EXPECT_EQ(strokeOn(project, again, {0, 1}, {0, 1}).draft().libraries[0].tileCount(), 37);

    project.levels.edit(0).layers[0].cells.set({1, 0}, Cell(36));
    EXPECT_EQ(backgroundOf(strokeOn(project, again, {0, 1}, {0, 1}).draft()), (TextGrid{"9191", "8111"}));
}

TEST(LevelStroke, MakesNoCopyForNothingNorInAFullLibrary) {
    Project project = projectOf({"0."}, tinyTile);
    EXPECT_EQ(strokeOn(project, {.colour = {1}, .copies = true}, {0, 0}, {1, 1}).draft(), project);
    EXPECT_EQ(strokeOn(project, {.colour = {0}, .copies = true}, {2, 0}, {9, 1}).draft(), project);

    project.libraries.edit(0).tiles.resize(maxTiles, {.pixels = Image({tinyTile, tinyTile})});
    const LevelStroke stroke = strokeOn(project, {.colour = {9}, .copies = true}, {0, 0}, {3, 0});
    EXPECT_TRUE(stroke.ranOutOfTiles());
    EXPECT_EQ(stroke.draft(), project);
}

TEST(LevelStroke, PickingSeesTheFrontmostVisiblePixel) {
    Project project = projectOf({"00."}, tinyTile);
    Level& level = project.levels.edit(0);
    level.layers[1].cells = gridOf({"4.."});
    level.backdrop = 7;
    EXPECT_EQ(colourShownAt(project, level, {0, 0}).value().index, 5);
    EXPECT_EQ(colourShownAt(project, level, {2, 0}).value().index, 1);
    EXPECT_EQ(colourShownAt(project, level, {4, 0}).value().index, 7);
    EXPECT_EQ(colourShownAt(project, level, {6, 0}), std::nullopt);
    level.layers[1].hidden = true;
    EXPECT_EQ(colourShownAt(project, level, {0, 0}).value().index, 1);
}

TEST(Animation, AStillTileBecomesItsOwnFirstFrameAndACopyAnimatesItself) {
    Library library = projectOf({"."}).libraries[0];
    EXPECT_EQ(addAnimationFrame(library, 3, -1, 7), 1);
    EXPECT_EQ(library.tiles[3].animation, (std::vector<AnimationFrame>{{3}, {7}}));
    EXPECT_EQ(appendCopy(library, 3), 36);
    EXPECT_EQ(library.tiles[36].animation, (std::vector<AnimationFrame>{{36}, {7}}));
}

TEST(Animation, TilesAnimatedInTurnEachStartWithThemselves) {
    Library library = projectOf({"."}).libraries[0];
    animateInTurn(library, std::array{2, 3, 4});
    EXPECT_EQ(library.tiles[3].animation, (std::vector<AnimationFrame>{{3}, {4}, {2}}));
}

} // namespace
} // namespace scrollwork::test
