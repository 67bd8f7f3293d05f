#include "core/levels/events.h"
#include "core/levels/object_groups.h"
#include "core/levels/objects.h"

#include <gmock/gmock.h>

namespace scrollwork {
namespace {

using testing::ElementsAre;

/// Two blocks side by side, and one under the right one.
struct RoomEdits : testing::Test {
    Level level{.rooms = {.blocks = {HalfScreen{{0, 0}}, HalfScreen{{1, 0}}, HalfScreen{{1, 1}}}}};
    const RoomEdge middle{{0, 0}, Side::Right};

    void lockAndOpenByPushing() {
        setLocked(level, middle, true);
        addAction(level, BlockPos{0, 0}, {.block = middle.block, .side = middle.side});
    }
};

TEST_F(RoomEdits, OuterEdgesAreFoundAndCannotBeLockedAgain) {
    setLocked(level, {{0, 0}, Side::Down}, true);
    const RoomEdges edges = edgesOf(level.rooms);
    EXPECT_EQ(edges.outer.size(), 8U);
    EXPECT_EQ(edges.open.size(), 2U);
    EXPECT_EQ(level.rooms.blocks[0].locks, 0);
}

TEST_F(RoomEdits, ALockWrittenOnOneSideHoldsAndCanBeTakenAwayFromTheOther) {
    level.rooms.blocks[1].locks = lockBit(Side::Left);
    EXPECT_THAT(edgesOf(level.rooms).locked, ElementsAre(middle));
    setLocked(level, middle, false);
    EXPECT_TRUE(edgesOf(level.rooms).locked.empty());
}

TEST_F(RoomEdits, TakingALockAwayRemovesTheActionThatOpensIt) {
    lockAndOpenByPushing();
    ASSERT_EQ(level.events.size(), 1U);
    setLocked(level, middle.fromOtherSide(), false);
    EXPECT_TRUE(level.events.empty());
}

TEST_F(RoomEdits, ABlockErasedAndPaintedAgainHasNoOldLock) {
    lockAndOpenByPushing();
    const auto right = [](BlockPos at) { return at == BlockPos{1, 0}; };
    removeBlocks(level, right);
    addBlocks(level, {0, 0, 2, 2}, right);
    EXPECT_EQ(level.rooms.blocks.size(), 3U);
    EXPECT_TRUE(edgesOf(level.rooms).locked.empty());
    EXPECT_TRUE(level.events.empty());
}

TEST_F(RoomEdits, AnEventLastsUntilItsLastCauseGoes) {
    level.objects = std::vector<Object>(2, {.kind = ObjectKind::Trigger, .event = 5});
    addAction(level, 0, {.kind = EventAction::Kind::Pan});
    removeObjects(level, {0});
    EXPECT_EQ(level.events.size(), 1U);
    removeObjects(level, {0});
    EXPECT_TRUE(level.events.empty());
}

TEST_F(RoomEdits, NoActionIsAddedWhenEveryEventIsTaken) {
    for (std::uint8_t event = 1; event <= maxEvent; ++event)
        level.objects.append({.kind = ObjectKind::Trigger, .event = event});
    EXPECT_FALSE(addAction(level, BlockPos{0, 0}, {}));
    EXPECT_TRUE(level.events.empty());
}

TEST(Lattice, StartsAtTheRoomsOriginAndReachesLeftOfIt) {
    const BlockLattice lattice({.origin = {32, 0}}, {320, 200});
    EXPECT_EQ(lattice.blockAt({31, 100}), (BlockPos{-1, 1}));
    EXPECT_EQ(lattice.pixelsOf(RoomEdge{{0, 1}, Side::Right}), (PixelRect{352, 100, 0, 100}));
}

} // namespace
} // namespace scrollwork
