#include "core/levels/events.h"
#include "core/levels/reshape.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>
#include <random>

namespace scrollwork::test {
namespace {

bool isInARoom(const Project& project, PixelPos pixel) {
    const Rooms& rooms = project.levels[0].rooms;
    return findBlock(rooms, BlockLattice(rooms, project.screen).blockAt(pixel));
}

TEST(ScreenSize, RoomsStillCoverAllThatTheyDid) {
    std::mt19937 random(10);
    for (int round = 0; round < 30; ++round) {
        Project before = projectOf(TextGrid(40, std::string(90, '.')));
        addBlocks(before.levels.edit(0), {0, 0, 5, 7}, [&](BlockPos) { return random() % 2; });
        Project after = before;
        resizeScreen(after, {64 + int(random() % 500), 64 + int(random() % 400)});
        forEachPoint(before.levels[0].bounds(), [&](CellPos cell) {
            const PixelPos pixel = cornerOf(cell, before.tileSize);
            ASSERT_TRUE(!isInARoom(before, pixel) || isInARoom(after, pixel));
        });
    }
}

TEST(ScreenSize, ALockGoesToTheNearestEdgeWithWhatOpensItOrIsCounted) {
    Project project = projectOf(TextGrid(25, std::string(60, '.')));
    Level& level = project.levels.edit(0);
    addBlocks(level, {0, 2, 2, 2}, [](BlockPos) { return true; });
    const RoomEdge lock{{0, 3}, Side::Right};
    setLocked(level, lock, true);
    addAction(level, lock.block, {.block = lock.block, .side = lock.side});

    Project smaller = project;
    EXPECT_EQ(resizeScreen(smaller, {160, 200}), 0);
    const Level& refitted = smaller.levels[0];
    const std::vector<RoomEdge> locks = edgesOf(refitted.rooms).locked;
    ASSERT_EQ(locks.size(), 1);
    EXPECT_EQ(BlockLattice(refitted.rooms, smaller.screen).pixelsOf(locks[0]), (PixelRect{320, 300, 0, 100}));
    ASSERT_EQ(refitted.events.size(), 1);
    EXPECT_TRUE(opens(refitted.events[0], locks[0]));
    EXPECT_EQ(eventOf(refitted, refitted.events[0].block), refitted.events[0].event);

    EXPECT_EQ(resizeScreen(project, {700, 200}), 1);
}

TEST(ScreenSize, ALockWhoseNearestLineIsAnOuterEdgeTakesTheNextOne) {
    Project project = projectOf(TextGrid(25, std::string(60, '.')));
    addBlocks(project.levels.edit(0), {0, 2, 3, 2}, [](BlockPos) { return true; });
    setLocked(project.levels.edit(0), {{0, 3}, Side::Right}, true);

    EXPECT_EQ(resizeScreen(project, {700, 200}), 0);
    const Rooms& rooms = project.levels[0].rooms;
    const std::vector<RoomEdge> locks = edgesOf(rooms).locked;
    ASSERT_EQ(locks.size(), 1);
    EXPECT_EQ(BlockLattice(rooms, project.screen).pixelsOf(locks[0]).x, 700);
}

} // namespace
} // namespace scrollwork::test
