#include "core/levels/rooms.h"
#include "tests/support/playground.h"
#include "tests/support/qt/editor_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <gmock/gmock.h>

namespace scrollwork {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

/// An empty level of 2 x 3 blocks, and a second level with a start.
struct MarkupEditing : testing::Test, test::EditorDriver {
    MarkupEditing() : EditorDriver(twoLevels()) {}

    static Project twoLevels() {
        Project project = test::playground(test::plain({40, 18}, 17));
        test::addLevel(project, {"........", "......S.", "########"});
        return project;
    }
    const Level& level() const { return document.committed().levels[0]; }
    void place(const QString& kind, PixelPos from, std::optional<PixelPos> to = {}) {
        tap(Qt::Key_O);
        chooseType(kind);
        drag(from, to.value_or(from));
    }
    std::vector<BlockPos> blocks() const {
        std::vector<BlockPos> places;
        for (const HalfScreen& block : level().rooms.blocks)
            places.push_back(block.at);
        return places;
    }
    void coverAndLockTheMiddle() {
        tap(Qt::Key_M);
        clickOn("Cover Level");
        click({318, 50});
        click({322, 150});
    }
};

TEST_F(MarkupEditing, PlacingMovingAndResizingAreOneUndoStepEach) {
    place("Exit", {100, 100});
    EXPECT_EQ(level().objects[0].bounds, (PixelRect{96, 80, 16, 32}));
    drag({104, 96}, {137, 95});
    EXPECT_EQ(level().objects[0].bounds, (PixelRect{128, 80, 16, 32}));
    drag({144, 112}, {149, 115}, Qt::LeftButton, Qt::ControlModifier);
    EXPECT_EQ(level().objects[0].bounds, (PixelRect{128, 80, 21, 35}));
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(MarkupEditing, EscapeCancelsADrag) {
    place("Walker", {100, 100});
    press({104, 104});
    moveTo({200, 104});
    ASSERT_TRUE(document.hasDraft());
    tap(Qt::Key_Escape);
    release({200, 104});
    EXPECT_EQ(document.level().objects[0].bounds.x, 96);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(MarkupEditing, TheKeyboardDuplicatesNudgesAndDeletes) {
    place("Hopper", {100, 100});
    tap(Qt::Key_D, Qt::ControlModifier);
    tap(Qt::Key_Down);
    EXPECT_EQ(level().objects[1].bounds, (PixelRect{112, 97, 16, 16}));
    tap(Qt::Key_Delete);
    EXPECT_EQ(level().objects.size(), 1U);
}

TEST_F(MarkupEditing, UndoingAPlacementLeavesNothingPicked) {
    place("Marker", {100, 100});
    tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(actions["object.duplicate"]->isEnabled());
    EXPECT_EQ(findControl("Object name"), nullptr);
}

TEST_F(MarkupEditing, AStartCanBePlacedInsideALargeMarker) {
    document.editLevel("Mark", [](Level& edited) {
        edited.objects.append({.kind = ObjectKind::Marker, .bounds = {0, 0, 300, 200}});
    });
    place("Start", {104, 104});
    EXPECT_EQ(level().objects.all().back().kind, ObjectKind::Start);
}

TEST_F(MarkupEditing, ABandPicksSeveralObjectsWhichMoveDuplicateAndGoTogether) {
    for (const int x : {104, 168, 296})
        place("Walker", {x, 104});
    const auto lefts = [this] {
        std::vector<int> cells;
        for (const Object& object : level().objects)
            cells.push_back(object.bounds.centre().x / 16);
        return cells;
    };
    tap(Qt::Key_Escape);
    drag({70, 60}, {200, 130});
    drag({104, 104}, {136, 104});
    EXPECT_THAT(lefts(), ElementsAre(8, 12, 18));

    // The level's edge stops them all.
    drag({136, 104}, {-100, 104});
    EXPECT_EQ(lefts()[1] - lefts()[0], 4);
    document.undo();

    drag({200, 104}, {200, 104}, Qt::LeftButton, Qt::ShiftModifier);
    drag({296, 104}, {296, 104}, Qt::LeftButton, Qt::ShiftModifier);
    tap(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(lefts(), ElementsAre(8, 12, 18, 19, 29));

    const int steps = undoSteps();
    tap(Qt::Key_A, Qt::ControlModifier);
    tap(Qt::Key_Delete);
    EXPECT_TRUE(level().objects.empty());
    EXPECT_EQ(undoSteps(), steps + 1);
}

TEST_F(MarkupEditing, ANameIsTypedIntoTheInspectorWhichThenGivesWayToTheTiles) {
    place("Marker", {100, 100});
    clickOn("Object name");
    QTest::keyClicks(QApplication::focusWidget(), "<b>boom");
    click({300, 100});
    EXPECT_EQ(level().objects[0].name, "<b>boom");
    EXPECT_EQ(level().objects[1].name, "");
    tap(Qt::Key_B);
    EXPECT_EQ(findControl("Inspector"), nullptr);
}

TEST_F(MarkupEditing, AWarpsRingIsDraggedInWhicheverLevelItLies) {
    place("Warp", {100, 100});
    drag(level().objects[0].to, level().objects[0].to + PixelPos{320, 16});
    EXPECT_EQ(level().objects[0].to, (PixelPos{376, 128}));

    QTest::keyClick(&control<QComboBox>("The warp's level"), Qt::Key_Down);
    clickOn("Go to where the warp arrives");
    ASSERT_EQ(document.levelId(), level().objects[0].toLevel);
    drag({104, 32}, {40, 32});
    EXPECT_EQ(level().objects[0].to, (PixelPos{40, 32}));
}

TEST_F(MarkupEditing, AQuickSlantingStrokePaintsConnectedBlocksAndTheRightButtonErases) {
    tap(Qt::Key_M);
    drag({100, 50}, {500, 250});
    EXPECT_THAT(blocks(), UnorderedElementsAre(BlockPos{0, 0}, BlockPos{0, 1}, BlockPos{1, 1}, BlockPos{1, 2}));
    drag({100, 150}, {500, 150}, Qt::RightButton);
    EXPECT_THAT(blocks(), ElementsAre(BlockPos{0, 0}, BlockPos{1, 2}));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(MarkupEditing, AClickLocksAnInnerEdgeAndASecondUnlocksIt) {
    coverAndLockTheMiddle();
    click({322, 50});
    EXPECT_THAT(edgesOf(level().rooms).locked, ElementsAre(RoomEdge{{0, 1}, Side::Right}));
}

TEST_F(MarkupEditing, APushOpensTheBlocksOwnLockWithOneClick) {
    coverAndLockTheMiddle();
    click({100, 150});
    clickOn("Open a lock");
    EXPECT_EQ(findBlock(level().rooms, {0, 1})->event, 1);
    EXPECT_THAT(level().events, ElementsAre(EventAction{.event = 1, .block = {0, 1}, .side = Side::Right}));
}

TEST_F(MarkupEditing, ATriggerOpensEachLockInTurnAndPansToADraggedRing) {
    coverAndLockTheMiddle();
    place("Trigger", {260, 20}, PixelPos{280, 60});
    EXPECT_EQ(level().objects[0].bounds, (PixelRect{256, 16, 32, 48}));
    clickOn("Open a lock");
    clickOn("Open a lock");
    clickOn("Pan the camera");
    ASSERT_EQ(level().events.size(), 3U);
    EXPECT_EQ(level().events[0].block, (BlockPos{0, 0}));
    EXPECT_EQ(level().events[1].block, (BlockPos{0, 1}));

    const PixelPos ring = level().events[2].to;
    drag(ring, ring + PixelPos{0, 64});
    clickOn("Remove this action");
    EXPECT_EQ(level().events.at(1).to, (ring + PixelPos{0, 64}));
}

} // namespace
} // namespace scrollwork
