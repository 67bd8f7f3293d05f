#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

void addWarp(Project& project, LevelId from, CellPos at, PixelPos to, LevelId toLevel = {}) {
    project.levels.edit(from).objects.append(
        {.kind = ObjectKind::Warp, .bounds = pixelsOf(CellRect::at(at), 16), .toLevel = toLevel, .to = to});
}

TEST(Exits, LeadThroughTheListOfLevelsToTheEnd) {
    Project project = playground({"S.o.X", "#####"});
    const LevelId second = addLevel(project, {"E...S", "#####"});
    Game game(project);
    EXPECT_EQ(game.play("40 right").level(), second);
    EXPECT_FALSE(game.status().finished);
    EXPECT_TRUE(game.play("50 left").status().finished);
    EXPECT_EQ(game.status().score, 10);

    const PixelPos end = game.feet();
    EXPECT_EQ(game.play("20 right").feet(), end);
}

TEST(Checkpoints, TheLastOneTouchedIsWhereADeathReturnsTo) {
    Game game(playground({"S.K.K.^", "#######"}));
    game.play("1 right").holdWhile("run", "right");
    game.holdWhile("dead", "none");
    EXPECT_EQ(game.feet(), (PixelPos{72, 16}));
}

TEST(Warps, TwoThatLeadIntoEachOtherWorkOnlyWhenEnteredAfresh) {
    Project project = playground({"S...#....", "#########"});
    addWarp(project, project.levels[0].id, {2, 0}, {104, 16});
    addWarp(project, project.levels[0].id, {6, 0}, {40, 16});
    Game game(project);
    EXPECT_EQ(game.play("12 right, 30 none").feet(), (PixelPos{104, 16}));
    EXPECT_LT(game.play("30 right, 20 left").feet().x, 64);
}

TEST(Warps, OneThatEndsInAWallPutsHimBesideIt) {
    Project project = playground({"S...###..", "#########"});
    addWarp(project, project.levels[0].id, {2, 0}, {104, 16});
    EXPECT_GE(Game(project).play("12 right, 30 none").playerBody().x, 112);
}

TEST(DestroyedBlocks, StayGoneAfterADeathAndOnReturnAndComeBackOnRestart) {
    Project project = playground({"^.SoB..", "#######"});
    const LevelId first = project.levels[0].id;
    const LevelId second = addLevel(project, {"..o....", "#######"});
    addWarp(project, first, {6, 0}, {8, 16}, second);
    addWarp(project, second, {6, 0}, {24, 16}, first);
    Game game(project);
    game.play("20 right, 1 kick, 50 left, 40 none");
    EXPECT_EQ(game.status().deaths, 1);
    const std::vector<DestroyedCell> gone = game.scene().destroyed;
    EXPECT_EQ(gone.size(), 2U);

    EXPECT_EQ(game.play("60 right").level(), second);
    EXPECT_THAT(game.scene().destroyed, testing::ElementsAre(DestroyedCell{0, {2, 0}}));
    EXPECT_EQ(game.play("30 right").level(), first);
    EXPECT_EQ(game.scene().destroyed, gone);
    EXPECT_EQ(game.status().blockBytes, 6);
    EXPECT_TRUE(game.project() == project);

    game.restart();
    EXPECT_THAT(game.scene().destroyed, testing::IsEmpty());
    EXPECT_EQ(game.play("40 right").playerBody().right(), 64);
}

TEST(DestroyedBlocks, AFullListSaysSoAndKeepsWhatItHas) {
    Project project = playground({"Soo.oB.", "#######"});
    project.rules.blockCapacity = 2;
    Game game(project);
    game.play("60 right+shoot");
    EXPECT_TRUE(game.status().blocksFull);
    EXPECT_THAT(game.scene().destroyed, testing::ElementsAre(DestroyedCell{0, {1, 0}}, DestroyedCell{0, {2, 0}}));
    EXPECT_EQ(game.status().collected, 2);
    EXPECT_EQ(game.playerBody().right(), 80);
}

TEST(DestroyedBlocks, AWordIsRegionThenXThenY) {
    game::DestroyedBlocks blocks;
    blocks.enter(1, {240, 200});
    blocks.add({239, 199}, 10);
    EXPECT_THAT(blocks.wordsInLevel(), testing::ElementsAre(55 << 10 | 15 << 5 | 7));
}

TEST(DestroyedBlocks, OnlyLevelsOfMoreThan64RegionsTakeTwoWords) {
    game::DestroyedBlocks blocks;
    blocks.enter(1, {2048, 32});
    blocks.add({2047, 31}, 10);
    EXPECT_EQ(blocks.bytes(), 2);
    blocks.enter(2, {4096, 4096});
    blocks.add({4095, 4000}, 10);
    EXPECT_EQ(blocks.bytes(), 6);
    EXPECT_EQ(blocks.cellInLevel(0), (CellPos{4095, 4000}));
    EXPECT_EQ(blocks.damage({4095, 4000}), 1);
    EXPECT_EQ(blocks.damage({4095, 4000 - 32}), 0);
    blocks.enter(1, {2048, 32});
    EXPECT_EQ(blocks.cellInLevel(0), (CellPos{2047, 31}));
}

TEST(DestroyedBlocks, TheGreatestCapacityFitsEvenInWideWords) {
    game::DestroyedBlocks blocks;
    blocks.enter(1, {4096, 4096});
    int added = 0;
    while (blocks.add({added, added}, 4000))
        ++added;
    EXPECT_EQ(added, 4000);
}

TEST(Starts, WithoutAStartObjectHeStandsOnSafeGroundNearTheLeft) {
    EXPECT_EQ(Game(playground({"......", "......", "######"})).feet(), (PixelPos{40, 32}));
    EXPECT_EQ(Game(playground({"######", "###^..", "####L#"})).feet(), (PixelPos{88, 32}));
    EXPECT_EQ(Game(playground({"......", "=.....", "......"})).feet(), (PixelPos{8, 16}));
}

TEST(Starts, WithNoGroundAtAllHeStartsInTheOpen) {
    EXPECT_EQ(Game(playground(plain({9, 9}, 9))).feet(), (PixelPos{40, 48}));
    EXPECT_EQ(Game(playground({"####", "####", "###.", "####"}, RuleSet::TopDown)).feet(), (PixelPos{56, 48}));
}

TEST(Starts, AStartObjectInsideAWallOrOutsideTheLevelGivesWayToAFreePlace) {
    Project project = playground({"......", "..S...", "######"});
    setCell(project, {2, 1}, '#');
    EXPECT_FALSE(Game(project).playerBody().intersects({32, 16, 16, 32}));
    project.levels.edit(0).objects.edit()[0].bounds.x = 900;
    EXPECT_LE(Game(project).playerBody().right(), 96);
}

TEST(Starts, ALevelOfOneSolidCellDoesNoHarm) {
    for (const RuleSet set : {RuleSet::Classic, RuleSet::Platformer, RuleSet::TopDown}) {
        std::mt19937 random(1);
        Game game(playground({"#"}, set));
        EXPECT_EQ(game.play(randomInputs(random, 300)).frame(), 300);
        EXPECT_TRUE(game.replayIsExact());
    }
}

} // namespace
} // namespace scrollwork::test
