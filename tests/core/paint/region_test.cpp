// Regions work on 64 cells at a time, and in parallel when large. These tests compare them with cell-by-cell results.

#include "core/paint/ink.h"
#include "core/paint/matching.h"
#include "core/paint/stamps.h"

#include <gtest/gtest.h>

#include <random>

namespace scrollwork {
namespace {

Region scatteredRegion(std::mt19937& random) {
    const auto below = [&](int limit) { return int(random() % limit); };
    Region region = Region::within({below(100) - 50, below(100) - 50, 1 + below(140), 1 + below(140)});
    const int density = 1 + below(20);
    forEachPoint(region.frame(), [&](CellPos at) {
        if (below(20) < density)
            region.add(CellRect::at(at));
    });
    return region;
}

/// Tile 1 in `region`.
Grid markedGrid(const Region& region, CellSize size) {
    Grid grid(size);
    fillRegion(grid, region, {.pattern = Grid({1, 1}, Cell(1))});
    return grid;
}

TEST(Regions, TurnAsTheirCellsDo) {
    std::mt19937 random(1);
    for (int round = 0; round < 10; ++round) {
        const Region region = scatteredRegion(random);
        const CellRect around = region.frame().united({-60, -3, 7, 200});
        for (const Flips flips : allFlips) {
            const Region turned = region.turned(flips, around);
            ASSERT_EQ(turned.count(), region.count());
            int wrong = 0;
            forEachPoint(region.frame(), [&](CellPos at) {
                wrong += turned.contains(flips.turn(CellRect::at(at), around).corner()) != region.contains(at);
            });
            ASSERT_EQ(wrong, 0) << round;
        }
    }
}

TEST(Regions, KnowTheirBoundsBorderAndNeighbours) {
    std::mt19937 random(2);
    for (int round = 0; round < 20; ++round) {
        const Region region = scatteredRegion(random);
        const Region grown = region.grown();
        const Region border = region.border();
        CellRect bounds;
        int wrong = 0;
        forEachPoint(region.frame().grown(2), [&](CellPos at) {
            int near = 0;
            forEachPoint(CellRect::at(at).grown(1), [&](CellPos other) { near += region.contains(other); });
            wrong += grown.contains(at) != (near > 0) || border.contains(at) != (near > 0 && near < 9);
            bounds = region.contains(at) ? bounds.united(CellRect::at(at)) : bounds;
        });
        ASSERT_EQ(wrong, 0) << round;
        ASSERT_EQ(region.bounds(), bounds);
    }
}

TEST(Regions, AFloodReachesWhatAWalkDoes) {
    std::mt19937 random(3);
    for (int round = 0; round < 40; ++round) {
        const Grid grid = markedGrid(scatteredRegion(random), {130, 70});
        const Region limit = scatteredRegion(random).united(Region({0, 0, 70, 40}));
        const CellPos start{int(random() % 70), int(random() % 40)};
        Region walked = Region::within(grid.bounds());
        for (std::vector pending{start}; !pending.empty();) {
            const CellPos at = pending.back();
            pending.pop_back();
            if (!grid.bounds().contains(at) || !limit.contains(at) || grid.at(at) != grid.at(start) ||
                walked.contains(at))
                continue;
            walked.add(CellRect::at(at));
            for (const CellPos step : {CellPos{1, 0}, CellPos{-1, 0}, CellPos{0, 1}, CellPos{0, -1}})
                pending.push_back(at + step);
        }
        const Region flooded = floodFill(grid, start, CellSet(grid.at(start)), &limit);
        ASSERT_EQ(flooded.count(), walked.count()) << round;
        ASSERT_TRUE(flooded.without(walked).empty()) << round;
    }
}

TEST(Regions, AVastOneIsFilledFoundAndTurnedWhole) {
    std::mt19937_64 random(4);
    const CellSize size{2100, 1100};
    const Region region = Region::build({3, 5, 2090, 1090}, [&](CellPos) { return random(); });
    const Grid grid = markedGrid(region, size);
    const Region found = cellsHolding(grid, CellSet(Cell(1)), grid.bounds());
    EXPECT_EQ(found.count(), region.count());
    EXPECT_TRUE(found.without(region).empty());

    Region walls = Region::within(grid.bounds());
    for (int y = 1; y < size.height; y += 2)
        walls.add({y % 4 / 2, y, size.width - 1, 1});
    const Region winding = floodFill(markedGrid(walls, size), {}, CellSet(Cell()));
    EXPECT_EQ(winding.count(), size.area() - walls.count());

    const Grid turnedGrid = turned(grid, turnedRight);
    const Region foundTurned = cellsHolding(turnedGrid, CellSet(Cell(1, turnedRight)), turnedGrid.bounds());
    EXPECT_EQ(foundTurned.count(), region.count());
    EXPECT_TRUE(foundTurned.without(region.turned(turnedRight, grid.bounds())).empty());
}

} // namespace
} // namespace scrollwork
