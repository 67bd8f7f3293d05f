#include "core/game/classic_probe.h"
#include "core/play/level_stage.h"
#include "tests/core/game/classic_field.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;

constexpr game::Shape frame{{52, 40}, 70};

bool blocked(const TextGrid& rows, PixelPos at, Side side) {
    const Project project = playground(rows, RuleSet::Classic);
    const LevelStage level(project, project.levels[0].id);
    return game::ClassicProbe(level.stage(), at, frame).blocked(side);
}

/// Tries one tile in every cell near a frame at (96, 111), and gives the cells in which it blocks.
std::vector<CellPos> probedCells(char tile, Side side) {
    Project project = playground(plain({14, 9}, 9), RuleSet::Classic);
    std::vector<CellPos> cells;
    forEachPoint(project.levels[0].bounds(), [&](CellPos cell) {
        setCell(project, cell, tile);
        if (game::ClassicProbe(LevelStage(project, project.levels[0].id).stage(), {96, 111}, frame).blocked(side))
            cells.push_back(cell);
        setCell(project, cell, '.');
    });
    return cells;
}

TEST(ClassicProbes, DownTestsTheTopBitOneColumnInFromEachEndOfTheBoundWidth) {
    EXPECT_THAT(probedCells('=', Side::Down), ElementsAre(CellPos{96 / 16 + 1, 7}, CellPos{(96 + 70) / 16 - 1, 7}));
}

TEST(ClassicProbes, UpTestsTheBottomBitOverBothEndsOfThePicture) {
    EXPECT_THAT(probedCells('_', Side::Up), ElementsAre(CellPos{96 / 16, 4}, CellPos{(96 + 52) / 16, 4}));
}

TEST(ClassicProbes, LeftTestsTheRightBitAtTheFootAndTheLeftBitAtTheHead) {
    EXPECT_THAT(probedCells(']', Side::Left), ElementsAre(CellPos{5, 6}));
    EXPECT_THAT(probedCells('[', Side::Left), ElementsAre(CellPos{5, 4}));
}

TEST(ClassicProbes, RightTestsTheLeftBitAtTheFootAndTheRightBitAtTheHead) {
    EXPECT_THAT(probedCells('[', Side::Right), ElementsAre(CellPos{10, 6}));
    EXPECT_THAT(probedCells(']', Side::Right), ElementsAre(CellPos{10, 4}));
}

TEST(ClassicProbes, TheMapsBottomIsAFloorItsOuterColumnsAreWallsAndItsTopIsATileHigher) {
    const TextGrid empty = plain({20, 10}, 10);
    EXPECT_FALSE(blocked(empty, {100, 158}, Side::Down));
    EXPECT_TRUE(blocked(empty, {100, 159}, Side::Down));
    EXPECT_TRUE(blocked(empty, {-16, 100}, Side::Down));
    EXPECT_FALSE(blocked(empty, {17, 100}, Side::Left));
    EXPECT_TRUE(blocked(empty, {16, 100}, Side::Left));
    EXPECT_FALSE(blocked(empty, {19 * 16 - 71, 100}, Side::Right));
    EXPECT_TRUE(blocked(empty, {19 * 16 - 70, 100}, Side::Right));
    EXPECT_FALSE(blocked(empty, {100, 41 - 15}, Side::Up));
    EXPECT_TRUE(blocked(empty, {100, 41 - 16}, Side::Up));
}

TEST(ClassicProbes, ASweepYieldsTheLastOffsetBeforeTheFirstBlockedOne) {
    const Project project = playground(plain({20, 10}, 8), RuleSet::Classic);
    const LevelStage level(project, project.levels[0].id);
    const auto drop = [&](int y) { return game::ClassicProbe(level.stage(), {100, y}, frame).sweep(Side::Down, 12); };
    EXPECT_EQ(drop(100), 12);
    EXPECT_EQ(drop(120), 6);
    EXPECT_EQ(drop(126), 0);
}

TEST(ClassicCollision, ThePlayerLandsOnTheFloorsTopRowAndEnemiesRestTwoPixelsHigher) {
    Game game(playground(plain({70, 20}, 15, '='), RuleSet::Classic));
    game.play("60 none");
    EXPECT_EQ(yOf(game), 240);
    EXPECT_EQ(game::pixelOf(game.state().enemies[0].foot).y, 238);
}

TEST(ClassicCollision, FloorTilesWithSideBitsStopHimWalking) {
    TextGrid rows = classicField();
    fill(rows, {30, classicFloorRow, 5, 1}, '#');
    EXPECT_LT(xOf(standingAt(400, rows).play("60 right")), 30 * 16 - 32 + 8);
}

TEST(ClassicCollision, HeWalksThroughALowBlockButNotOneAtHeadHeight) {
    TextGrid rows = classicField();
    rows[classicFloorRow - 1][30] = '#';
    rows[classicFloorRow - 3][40] = '#';
    EXPECT_THAT(xOf(standingAt(400, rows).play("60 right")), testing::AllOf(testing::Ge(608), testing::Lt(616)));
}

TEST(ClassicCollision, TheTopBitAloneIsAOneWayPlatform) {
    TextGrid rows = classicField();
    fill(rows, {20, classicFloorRow - 5, 10, 1}, '=');
    EXPECT_EQ(yOf(standingAt(400, rows).play("20 jump, 20 none")), classicFloor - 80);
}

TEST(ClassicCollision, LayersInFrontAndBehavioursOtherThanExitsDoNothing) {
    TextGrid rows = classicField();
    fill(rows, {30, classicFloorRow - 2, 1, 2}, '^');
    fill(rows, {32, classicFloorRow - 2, 1, 2}, 'o');
    fill(rows, {60, classicFloorRow - 2, 1, 2}, 'E');
    Game game = standingAt(400, rows);
    Project project = game.project();
    project.levels.edit(0).layers[1].cells.overwrite({40, 20}, Grid({1, 15}, playCell('#')));
    game.setProject(project);
    EXPECT_EQ(game.play("90 right").status(),
              (PlayStatus{.lives = 3, .blockCapacity = project.rules.blockCapacity, .finished = true}));
}

} // namespace
} // namespace scrollwork::test
