#include "core/library/tile_attributes.h"
#include "core/paint/painting.h"
#include "core/paint/shapes.h"
#include "core/paint/stamps.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

using namespace test;

Paint paintOf(const TextGrid& stamp) {
    return {.layers = {0}, .stamp = gridOf(stamp)};
}

TextGrid background(const Project& project) {
    return textOf(project.levels[0].layers[0].cells);
}

TextGrid stroked(const TextGrid& level, const Paint& paint, const std::vector<CellPos>& path) {
    const Project project = projectOf(level);
    Stroke stroke(project, project.levels[0].id, paint, path.front());
    for (const CellPos cell : path)
        stroke.moveTo(cell);
    return background(stroke.draft());
}

TextGrid filled(const TextGrid& level, const Paint& paint, CellPos start) {
    Project project = projectOf(level);
    bucketFill(project, project.levels[0].id, paint, start);
    return background(project);
}

TextGrid drawn(CellSize size, const ShapeDrag& shape) {
    Grid grid(size);
    fillRegion(grid, regionOf(shape, grid.bounds()), {.pattern = gridOf({"1"})});
    return textOf(grid);
}

TEST(Stroke, LeavesNoGapWhenThePointerJumps) {
    EXPECT_EQ(stroked({".......", ".......", "......."}, paintOf({"1"}), {{0, 0}, {6, 2}}),
              (TextGrid{"11.....", "..111..", ".....11"}));
}

TEST(Stroke, LaysAStampWholeAndSideBySide) {
    EXPECT_EQ(stroked({"........", "........"}, paintOf({"12", "34"}), {{1, 1}, {4, 1}}),
              (TextGrid{"121212..", "343434.."}));
}

TEST(Stroke, KeepsWhatLiesUnderAStampsHoles) {
    EXPECT_EQ(stroked({"555"}, paintOf({"1.2"}), {{1, 0}}), TextGrid{"152"});
}

TEST(Stroke, ErasesWithAnEmptyStamp) {
    EXPECT_EQ(stroked({"555"}, paintOf({"."}), {{1, 0}}), TextGrid{"5.5"});
}

TEST(Stroke, MayBeginAndEndOutsideTheLevel) {
    EXPECT_EQ(stroked({"..."}, paintOf({"1"}), {{-9000, 0}, {9000, 0}}), TextGrid{"111"});
}

TEST(Stroke, StaysInsideTheSelection) {
    Paint paint = paintOf({"1"});
    paint.selection = Region({1, 0, 2, 1});
    EXPECT_EQ(stroked({"....."}, paint, {{0, 0}, {4, 0}}), TextGrid{".11.."});
}

TEST(Stroke, IsMirroredWithItsTilesFlipped) {
    Paint paint = paintOf({"12"});
    paint.mirror = {.across = 6, .down = 2};
    const Project project = projectOf({"......", "......"});
    const Project draft = Stroke(project, project.levels[0].id, paint, {1, 0}).draft();
    EXPECT_EQ(background(draft), (TextGrid{"12..21", "12..21"}));
    EXPECT_EQ(draft.levels[0].layers[0].cells.at({5, 1}), Cell(1, mirrored.then(upsideDown)));
}

TEST(Bucket, DoesNotLeakThroughCorners) {
    EXPECT_EQ(filled({"..1.", ".1..", "1..."}, paintOf({"2"}), {0, 0}), (TextGrid{"221.", "21..", "1..."}));
}

TEST(Bucket, RepeatsAPattern) {
    EXPECT_EQ(filled({".....", "....."}, paintOf({"12"}), {1, 0}), (TextGrid{"12121", "12121"}));
}

TEST(Bucket, StopsAtTheSelectionEvenWhereItCouldGoRound) {
    Paint paint = paintOf({"1"});
    paint.selection = Region({0, 0, 3, 1}).without(Region({1, 0, 1, 1}));
    EXPECT_EQ(filled({"...", "..."}, paint, {0, 0}), (TextGrid{"1..", "..."}));
}

TEST(Bucket, DoesNothingOutsideTheLevel) {
    EXPECT_EQ(filled({".."}, paintOf({"1"}), {5, -1}), TextGrid{".."});
}

TEST(RandomMode, FollowsTheWeights) {
    Project project = projectOf(TextGrid(100, std::string(100, '.')));
    project.libraries.edit(0).tiles[2].weight = 300;
    project.libraries.edit(0).tiles[3].weight = 0;
    Paint paint = paintOf({"123"});
    paint.mode = PaintMode::Random;
    bucketFill(project, project.levels[0].id, paint, {0, 0});

    std::string all;
    for (const std::string& row : background(project))
        all += row;
    EXPECT_NEAR(std::ranges::count(all, '2'), 7500, 250);
    EXPECT_EQ(std::ranges::count(all, '1') + std::ranges::count(all, '2'), 10000);
}

TEST(Shapes, AnEllipseTouchesAllFourSidesOfItsBox) {
    EXPECT_EQ(drawn({7, 5}, {.shape = CellShape::Ellipse, .to = {6, 4}, .filled = false}),
              (TextGrid{"..111..", ".1...1.", "1.....1", ".1...1.", "..111.."}));
    EXPECT_EQ(drawn({3, 3}, {.shape = CellShape::Ellipse, .to = {2, 2}}), (TextGrid{".1.", "111", ".1."}));
    EXPECT_EQ(drawn({2, 2}, {.shape = CellShape::Ellipse, .to = {1, 1}}), (TextGrid{"11", "11"}));
    EXPECT_EQ(drawn({1, 3}, {.shape = CellShape::Ellipse, .to = {0, 2}}), (TextGrid{"1", "1", "1"}));
}

TEST(Shapes, ARegularRectangleFromItsCentreIsASquare) {
    EXPECT_EQ(drawn({4, 3}, {.from = {1, 1}, .to = {2, 1}, .filled = false, .regular = true, .fromCentre = true}),
              (TextGrid{"111.", "1.1.", "111."}));
}

TEST(Shapes, ARegularLineSnapsToEighthsOfATurn) {
    EXPECT_EQ(drawn({4, 2}, {.shape = CellShape::Line, .to = {3, 1}, .regular = true}), (TextGrid{"1111", "...."}));
}

TEST(Stamps, AQuarterTurnTurnsTheArrangementAndEachTile) {
    const Grid stamp = turned(gridOf({"123", "456"}), turnedRight);
    EXPECT_EQ(textOf(stamp), (TextGrid{"41", "52", "63"}));
    EXPECT_EQ(stamp.at({0, 0}).flips(), turnedRight);
    EXPECT_EQ(turned(stamp, turnedLeft), gridOf({"123", "456"}));
}

TEST(Attributes, PaintedOnAFlippedCellAreTheSidesThatTheUserSees) {
    for (const Flips flips : allFlips) {
        Library library = projectOf({"1"}).libraries[0];
        setAttributesOfCell(library, Cell(1, flips), solidTop | solidLeft | 16, true);
        setAttributesOfCell(library, Cell(1, flips), solidLeft, false);
        EXPECT_EQ(library.attributesOf(Cell(1, flips)), solidTop | 16);
    }
}

} // namespace
} // namespace scrollwork
