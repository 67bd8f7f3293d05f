#include "tests/core/proof/proving.h"

namespace scrollwork::test {
namespace {

TextGrid with(TextGrid rows, char from, char to) {
    for (std::string& row : rows)
        std::ranges::replace(row, from, to);
    return rows;
}

void addWarp(Project& project, int from, CellPos door, LevelId toLevel, CellPos to) {
    project.levels.edit(from).objects.append({.kind = ObjectKind::Warp,
                                              .bounds = pixelsOf(CellRect::at(door), 16),
                                              .toLevel = toLevel,
                                              .to = cornerOf(to, 16) + PixelPos{8, 16}});
}

const TextGrid partedRooms{"....#....", "S...#...E", "#########"};

TEST(Routes, ALadderLeadsUp) {
    const TextGrid rows{"....E", "..H##", "..H##", "..H##", "..H##", "S.H##", "#####"};
    EXPECT_EQ(verdictOn(rows), "route");
    EXPECT_EQ(verdictOn(with(rows, 'H', '.')), "no-route");
}

TEST(Routes, ASpringThrowsHigherThanAJump) {
    const TextGrid rows{"....E", "...##", "...##", "...##", "...##", "...##", "S..##", "##J##"};
    EXPECT_EQ(verdictOn(rows), "route");
    EXPECT_EQ(verdictOn(with(rows, 'J', '#')), "no-route");
}

TEST(Routes, BlocksAreKickedAwayInEveryDirectionAndFalseWallsAreWalkedThrough) {
    for (const RuleSet set : {RuleSet::Platformer, RuleSet::TopDown}) {
        const TextGrid rows{"#########", "S.BB###E#", "###B###B#", "###BBBBB#", "#########"};
        EXPECT_EQ(verdictOn(rows, set), "route");
        EXPECT_EQ(verdictOn(with(rows, 'B', 'C'), set), "route");
        EXPECT_EQ(verdictOn(with(rows, 'B', 'F'), set), "route");
        EXPECT_EQ(verdictOn(with(rows, 'B', '#'), set), "no-route");
    }
}

TEST(Routes, AFullListOfBlocksLetsNoMoreBeBroken) {
    Project project = playground({"######", "S.BB.E", "######"});
    project.rules.blockCapacity = 1;
    EXPECT_NE(verdictOn(project), "route");
}

TEST(Routes, AWarpCrossesAWall) {
    Project project = playground(partedRooms);
    EXPECT_EQ(verdictOn(project), "no-route");
    addWarp(project, 0, {3, 1}, {}, {6, 1});
    EXPECT_EQ(verdictOn(project), "route");
}

TEST(Routes, ARouteMayLeadThroughAnotherLevelButAWarpOutIsNoExit) {
    Project project = playground(partedRooms);
    const LevelId cellar = addLevel(project, {".....", "#####"});
    addWarp(project, 0, {3, 1}, cellar, {0, 0});
    EXPECT_EQ(verdictOn(project), "no-route");
    addWarp(project, 1, {4, 0}, project.levels[0].id, {6, 1});
    EXPECT_EQ(verdictOn(project), "route");
}

TEST(Routes, TheReplayGetsPastEnemiesInALowPassage) {
    for (const RuleSet set : {RuleSet::Platformer, RuleSet::TopDown})
        EXPECT_EQ(verdictOn({"################", "S....w...h..w..E", "################"}, set), "route");
}

TEST(Routes, AnEnemyIsASteppingStone) {
    const TextGrid rows{".......E", "......##", "......##", "......##", "S...w.##", "########"};
    EXPECT_EQ(verdictOn(rows), "route");
    EXPECT_EQ(verdictOn(with(rows, 'w', '.')), "no-route");
}

TEST(Routes, AnEnemyThatCannotHelpLeavesTheVerdictPlain) {
    TextGrid rows = gapOf(12);
    rows[5][3] = 'w';
    EXPECT_EQ(verdictOn(rows), "no-route");
}

TEST(Routes, TheReplayWaitsForACutScene) {
    TextGrid rows = plain({60, 7}, 6);
    fill(rows, {10, 6, 4, 1}, '.');
    rows[5][0] = 'S';
    rows[5][16] = 'E';
    Project project = playground(rows);
    Level& level = project.levels.edit(0);
    level.objects.append({.kind = ObjectKind::Trigger, .bounds = {64, 0, 16, 96}, .event = 1});
    level.events.emplace_back(EventAction{.kind = EventAction::Kind::Pan, .to = {800, 50}});
    EXPECT_GT(proved(project).replay.size(), 200U);
}

TEST(Routes, ACellIsReachedWhenTheBodyOverlapsIt) {
    const Project project = playground({"...", "...", "...", "...", "...", "...", "S..", "###"});
    EXPECT_EQ(verdictOn(project, CellPos{0, 6}), "route");
    EXPECT_EQ(verdictOn(project, CellPos{2, 2}), "route");
    EXPECT_EQ(verdictOn(project, CellPos{2, 1}), "no-route");
    EXPECT_EQ(verdictOn(project, CellPos{1, 7}), "no-route");
}

TEST(Undecided, ALevelWithoutAnExitSaysSoAndStillHasItsReach) {
    const Project project = playground({"S.#.", "####"});
    EXPECT_EQ(verdictOn(project), "no-exit");
    const Proof proof = prove(project, {.level = project.levels[0].id, .onReach = [](const Reach&) {}});
    EXPECT_EQ(proof.reason, UndecidedReason::NoExit);
    EXPECT_TRUE(proof.reach.floors.contains({1, 1}));
    EXPECT_FALSE(proof.reach.touched.contains({3, 0}));
}

TEST(Undecided, ASearchThatRunsOutOfBudgetDoesNotSayNoRoute) {
    EXPECT_EQ(proved(playground(gapOf(3)), {}, 0).reason, UndecidedReason::Budget);
}

TEST(Undecided, ABlockThatLeavesAWallRulesOutAProof) {
    EXPECT_EQ(verdictOn({"....#..", "S.O.#.E", "#######"}), "blocks");
}

TEST(Undecided, ACancelledProofStops) {
    const Project project = playground(gapOf(3));
    Progress progress;
    EXPECT_THROW(
        prove(project, {.level = project.levels[0].id, .onReach = [&](const Reach&) { progress.cancel(); }}, progress),
        Cancelled);
}

} // namespace
} // namespace scrollwork::test
