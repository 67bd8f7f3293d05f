#include "core/levels/object_groups.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

struct Objects : testing::Test {
    Project project = test::projectOf(test::TextGrid(6, "......"));
    Level& level = project.levels.edit(0);

    int place(ObjectKind kind, CellPos cell) {
        return placeObject(level, objectStandingIn(cell, builtInType(kind), 16), {});
    }
};

TEST_F(Objects, ASecondStartReplacesTheFirstAndCannotBeDuplicated) {
    place(ObjectKind::Start, {1, 1});
    const int index = place(ObjectKind::Start, {3, 4});
    EXPECT_EQ(duplicateObjects(level, {index}, {}, 16), ObjectGroup());
    ASSERT_EQ(level.objects.size(), 1U);
    EXPECT_EQ(bottomCentreOf(level.objects[0].bounds), (PixelPos{56, 80}));
}

TEST_F(Objects, TheClearPartOfALargePictureIsNotPicked) {
    Project art;
    Image picture({2, 1}, PixelFormat::TrueColour);
    picture.set({0, 0}, 0xff102030);
    const LibraryId library = add(art, Library{.tiles = {{picture}}, .format = PixelFormat::TrueColour});
    level.objects = {{.bounds = {0, 0, 100, 100}, .tile = ObjectTile{library, Cell(0, {.horizontal = true})}}};
    EXPECT_EQ(objectAt(art, level, {10, 50}), std::nullopt);
    EXPECT_EQ(objectAt(art, level, {90, 50}), 0);
}

TEST_F(Objects, AnEnemyInsideALaterTriggerCanStillBePicked) {
    const int enemy = place(ObjectKind::Walker, {2, 2});
    const int trigger = placeObject(level, {.kind = ObjectKind::Trigger, .bounds = {0, 0, 96, 96}}, {});
    EXPECT_EQ(objectAt({}, level, {40, 40}), enemy);
    EXPECT_EQ(objectAt({}, level, {4, 4}), trigger);
}

TEST_F(Objects, ACopyAtTheRightEdgeGoesToTheLeft) {
    duplicateObjects(level, {place(ObjectKind::Walker, {5, 0})}, {}, 16);
    EXPECT_EQ(level.objects[1].bounds, (PixelRect{64, 0, 16, 16}));
}

TEST_F(Objects, AWarpSentToAnotherLevelArrivesAtItsStart) {
    const LevelId own = level.id;
    const int warp = place(ObjectKind::Warp, {1, 1});
    Level other = level;
    other.objects = {objectStandingIn({4, 2}, builtInType(ObjectKind::Start), 16)};
    const LevelId otherId = add(project, other);
    redirectWarp(project, own, warp, otherId);
    EXPECT_EQ(project.levels[own].objects[warp].toLevel, otherId);
    EXPECT_EQ(project.levels[own].objects[warp].to, (PixelPos{72, 48}));
}

TEST(DraggedBounds, MoveInStepsAndStayInsideTheLevel) {
    const PixelRect limits{0, 0, 96, 96};
    EXPECT_EQ(draggedBounds({3, 16, 16, 16}, {}, {25, -7}, 16, limits), (PixelRect{35, 16, 16, 16}));
    EXPECT_EQ(draggedBounds({3, 16, 16, 16}, {}, {500, -500}, 16, limits), (PixelRect{80, 0, 16, 16}));
}

TEST(DraggedBounds, NeverTurnInsideOut) {
    EXPECT_EQ(draggedBounds({16, 16, 32, 32}, {1, -1}, {-500, 500}, 16, {0, 0, 96, 96}), (PixelRect{16, 32, 16, 16}));
}

} // namespace
} // namespace scrollwork
