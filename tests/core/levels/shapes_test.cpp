#include "core/levels/shape_handles.h"

#include <gmock/gmock.h>

#include <random>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;

const Shape triangle{ShapeKind::Polygon, {16, 16, 32, 32}, 0, {{0, 32}, {32, 0}, {32, 32}}};

TEST(Shapes, OnlyWhatIsInsideOrNearALineIsHit) {
    EXPECT_TRUE(triangle.isAt({44, 44}, 2));
    EXPECT_FALSE(triangle.isAt({20, 20}, 2));
    EXPECT_TRUE(reshaped(triangle, ShapeKind::Polyline).isAt({31, 32}, 2));
    EXPECT_FALSE(reshaped(triangle, ShapeKind::Polyline).isAt({30, 48}, 2));
    EXPECT_FALSE(reshaped(triangle, ShapeKind::Ellipse).isAt({18, 18}, 2));
    EXPECT_TRUE(reshaped(triangle, ShapeKind::Point).isAt({33, 33}, 2));
}

TEST(Shapes, AQuarterTurnOfWholePixelsGivesWholePixels) {
    const Shape turned = withRotation({.box = {0, 0, 32, 16}}, 90);
    EXPECT_EQ(turned.extent(), (PixelRect{8, -8, 16, 32}));
    EXPECT_EQ(withRotation(turned, 0).box, (Box{0, 0, 32, 16}));
}

TEST(Shapes, ResizingARotatedShapeLeavesItsOppositeCornerInPlace) {
    const Shape turned = withRotation({.box = {0, 0, 32, 16}}, 90);
    const Shape longer = resized(turned, {-1, -1}, {0, -15}, 16);
    EXPECT_EQ(longer.box.size(), (Vertex{48, 16}));
    EXPECT_EQ(longer.outline()[2], turned.outline()[2]);
}

TEST(Shapes, APointIsDraggedOutOfAnEdgeAndSnapsToHalfCells) {
    const Handle middle = handleAt(triangle, {32, 48}, 3, true).value();
    const Shape grown = dragged(triangle, middle, {32, 48}, {33, 57}, 16);
    EXPECT_THAT(grown.outline(), ElementsAre(Vertex{32, 56}, Vertex{16, 48}, Vertex{48, 16}, Vertex{48, 48}));
    EXPECT_EQ(withoutPoint(withoutPoint(grown, 0), 0), triangle);
}

TEST(Shapes, AFlipMovesEveryCornerAsItMovesCells) {
    std::mt19937 random(15);
    for (const Flips flips : allFlips) {
        const Shape shape = withRotation(triangle, double(random() % 360));
        const Shape turned = shape.turned(flips, {0, 0, 100, 60});
        for (std::size_t index = 0; index < 3; ++index) {
            Vertex back = turned.outline()[index];
            back = {flips.horizontal ? (flips.diagonal ? 60 : 100) - back.x : back.x,
                    flips.vertical ? (flips.diagonal ? 100 : 60) - back.y : back.y};
            EXPECT_NEAR(flips.diagonal ? back.y : back.x, shape.outline()[index].x, 1e-9);
            EXPECT_NEAR(flips.diagonal ? back.x : back.y, shape.outline()[index].y, 1e-9);
        }
    }
}

TEST(Shapes, AnObjectKeepsItsFractionsExactly) {
    Object object;
    const Box box{-0.1, 1234.567, 10.5, 1.0 / 3};
    object.setBox(box);
    EXPECT_EQ(object.box(), box);
}

} // namespace
} // namespace scrollwork::test
