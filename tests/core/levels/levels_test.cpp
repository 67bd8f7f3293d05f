#include "core/levels/layers.h"
#include "core/levels/levels.h"
#include "core/levels/reshape.h"
#include "core/library/usage.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

using namespace test;

class Levels : public testing::Test {
protected:
    Level& level() { return project.levels.edit(id); }
    TextGrid cells() { return textOf(level().layers[0].cells); }

    Project project = projectOf({"123", "456"});
    LevelId id = project.levels[0].id;
};

TEST_F(Levels, GrowingLeftAndUpKeepsCellsObjectsRoomsAndWarpsAligned) {
    level().objects = {{.kind = ObjectKind::Start, .bounds = {16, 0, 16, 16}}};
    level().rooms.blocks = {HalfScreen{}};
    const LevelId other = addLevel(project, id);
    project.levels.edit(other).objects = {{.kind = ObjectKind::Warp, .toLevel = id, .to = {8, 8}}};

    reframeLevel(project, id, anchoredFrame({3, 2}, {5, 3}, {2, 2}));
    EXPECT_EQ(cells(), (TextGrid{".....", "..123", "..456"}));
    EXPECT_EQ(level().objects[0].bounds, (PixelRect{48, 16, 16, 16}));
    EXPECT_EQ(level().rooms.origin, (PixelPos{32, 16}));
    EXPECT_EQ(project.levels[other].objects[0].to, (PixelPos{40, 24}));
}

TEST_F(Levels, InsertedAndDeletedLinesCarryTheirObjects) {
    level().objects = {{.kind = ObjectKind::Walker, .bounds = {16, 0, 16, 16}},
                       {.kind = ObjectKind::Trigger, .bounds = {0, 0, 48, 16}}};
    spliceLevel(project, id, Lines::Columns, 1, 2);
    EXPECT_EQ(cells(), (TextGrid{"1..23", "4..56"}));
    EXPECT_EQ(level().objects[0].bounds.x, 48);
    EXPECT_EQ(level().objects[1].bounds.width, 80);

    spliceLevel(project, id, Lines::Columns, 2, -2);
    EXPECT_EQ(cells(), (TextGrid{"1.3", "4.6"}));
    ASSERT_EQ(level().objects.size(), 1U);
    EXPECT_EQ(level().objects[0].bounds.width, 48);
}

TEST_F(Levels, TheStartSurvivesLosingItsCell) {
    level().objects = {{.kind = ObjectKind::Start, .bounds = {32, 0, 16, 16}}};
    spliceLevel(project, id, Lines::Columns, 2, -1);
    reframeLevel(project, id, {0, 1, 1, 1});
    ASSERT_EQ(level().objects.size(), 1U);
    EXPECT_EQ(cellAt(level().objects[0].bounds.centre(), 16), CellPos{});
}

TEST_F(Levels, DeletingEveryRowLeavesOne) {
    spliceLevel(project, id, Lines::Rows, 0, -2);
    EXPECT_EQ(cells(), TextGrid{"456"});
}

TEST_F(Levels, AScreenInsertedInsideARoomWidensItAndMovesItsLock) {
    reframeLevel(project, id, {0, 0, 40, 7});
    level().rooms.blocks = {HalfScreen{.at = {0, 0}, .locks = lockBit(Side::Right)}, HalfScreen{.at = {1, 0}}};
    level().events = {EventAction{.block = {0, 0}, .side = Side::Right}};

    EXPECT_TRUE(spliceLevel(project, id, Lines::Columns, 5, 20));
    EXPECT_EQ(std::vector<HalfScreen>(level().rooms.blocks.begin(), level().rooms.blocks.end()),
              (std::vector<HalfScreen>{{.at = {0, 0}}, {.at = {1, 0}, .locks = lockBit(Side::Right)}, {.at = {2, 0}}}));
    EXPECT_EQ(level().events[0].block, (BlockPos{1, 0}));
}

TEST_F(Levels, AColumnInsertedInsideRoomsIsNotExactButHidesNoCell) {
    reframeLevel(project, id, {0, 0, 40, 7});
    level().rooms.blocks = {HalfScreen{.at = {0, 0}, .locks = lockBit(Side::Right)}, HalfScreen{.at = {1, 0}}};
    EXPECT_FALSE(spliceLevel(project, id, Lines::Columns, 5, 1));
    EXPECT_EQ(level().rooms.blocks.size(), 3U) << "the last column must stay in view";
}

TEST_F(Levels, NewOnesGetNamesOfTheirOwnAndFollowTheOriginal) {
    addLevel(project, id);
    duplicateLevel(project, id);
    EXPECT_EQ(project.levels[1].name, "Level 3");
    EXPECT_EQ(project.levels[1].layers, project.levels[0].layers);
    EXPECT_EQ(project.levels[2].name, "Level 2");
}

TEST_F(Levels, DeletingOneRemovesTheWarpsIntoItButNeverTheLast) {
    const LevelId other = addLevel(project, id);
    level().objects = {{.kind = ObjectKind::Warp, .toLevel = other}};
    removeLevel(project, other);
    removeLevel(project, id);
    ASSERT_EQ(project.levels.size(), 1);
    EXPECT_TRUE(level().objects.empty());
}

TEST_F(Levels, TheLayerListIsAlwaysTheOrderDrawn) {
    addLayer(level(), 0);
    moveLayer(level(), 0, {}, 3);
    EXPECT_EQ(level().layers[2].depth, Depth::Front);
    EXPECT_EQ(setLayerDepth(level(), 2, Depth::Behind), 1);
    EXPECT_EQ(level().drawingOrder(), (std::vector{0, 1, 2}));
}

TEST_F(Levels, UsesAreCountedByTileOrByAttribute) {
    level().layers[1].cells.set({0, 0}, Cell(2, upsideDown));
    project.libraries.edit(0).tiles[2].attributes = solidTop;
    EXPECT_EQ(findUses(project, {project.libraries[0].id, {2, 5}}).at(0).count, 2);
    EXPECT_EQ(findUses(project, {project.libraries[0].id, {2, 5}}).at(1).count, 1);
    ASSERT_EQ(findUses(project, {.bits = solidBottom}).size(), 1U);
    EXPECT_EQ(findUses(project, {.bits = solidBottom})[0].layer, 1);
}

TEST_F(Levels, ReplacingKeepsFlipsAndSparesLockedLayers) {
    level().layers[0].cells.set({0, 0}, Cell(2, mirrored));
    level().layers[1].cells.set({0, 0}, Cell(2));
    level().layers[1].locked = true;
    EXPECT_EQ(replaceTile(project, id, project.libraries[0].id, 2, Cell(9)), 2);
    EXPECT_EQ(level().layers[0].cells.at({0, 0}), Cell(9, mirrored));
    EXPECT_EQ(level().layers[1].cells.at({0, 0}), Cell(2));
}

TEST(NewLevel, InheritsNeitherTheIdNorTheDosFileOfADeletedOne) {
    Project project = projectOf({"1"});
    const LevelId old = addLevel(project, project.levels[0].id);
    project.dosOrigin = DosOrigin{.files = {{DosFileKind::Map, old.value, "OLD.LEV"}}};
    removeLevel(project, old);
    EXPECT_EQ(project.dosOrigin->find(DosFileKind::Map, old.value), nullptr);
    EXPECT_NE(addLevel(project, project.levels[0].id), old);
}

} // namespace
} // namespace scrollwork
