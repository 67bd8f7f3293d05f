#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

Game on(const TextGrid& rows) {
    return Game(playground(rows));
}

TEST(Hazards, KillAndThePlayerReturnsToTheStart) {
    Game game = on({"S..^..", "######"});
    const PixelPos start = game.feet();
    game.play("1 right").holdWhile("run", "right");
    EXPECT_EQ(game.playerAction(), "dead");
    EXPECT_GT(game.playerBody().right(), 48 + 4);
    game.holdWhile("dead", "right");
    EXPECT_EQ(game.feet(), start);
    EXPECT_EQ(game.status().deaths, 1);
}

TEST(Hazards, ASolidOneKillsAtATouchOfItsSideButNotOfItsCorner) {
    EXPECT_EQ(on({"S.....", "###L##"}).play("30 right").status().deaths, 1);
    EXPECT_EQ(on({"S..L..", "######"}).play("30 right").status().deaths, 1);
    EXPECT_EQ(on({"S..#..", "###L##"}).play("30 right").status().deaths, 0);
}

TEST(Hazards, FallingOutOfTheBottomKills) {
    EXPECT_EQ(on({"S.....", "##...."}).play("60 right").status().deaths, 1);
}

TEST(Collectables, ScoreOnceAndGo) {
    Game game = on({"S.o.o.", "######"});
    game.play("50 right, 50 left");
    EXPECT_EQ(game.status().collected, 2);
    EXPECT_EQ(game.status().score, 20);
    EXPECT_THAT(game.scene().destroyed, testing::ElementsAre(DestroyedCell{0, {2, 0}}, DestroyedCell{0, {4, 0}}));
}

TEST(Collectables, OneThatLeavesAWallDoesNotShutHimIn) {
    Game game = on({"......", "S.O...", "######"});
    game.play("40 right");
    EXPECT_EQ(game.status().collected, 1);
    EXPECT_FALSE(game.playerBody().intersects({32, 16, 16, 16}));
}

TEST(Breakables, GiveWayToAKickAShotOrAHead) {
    EXPECT_EQ(on({"S.B..", "#####"}).play("60 right").playerBody().right(), 32);
    EXPECT_EQ(on({"S.B..", "#####"}).play("20 right, 60 right+kick").playerBody().right(), 80);
    EXPECT_EQ(on({"S..BB", "#####"}).play("1 shoot, 30 none").status().blocksUsed, 1);
    EXPECT_EQ(on({".B.", "...", ".S.", "###"}).play("20 jump").status().blocksUsed, 1);
    EXPECT_EQ(on({".S.", "#B#", "###"}).play("30 down+kick").feet().y, 32);
}

TEST(Breakables, ACrateLeavesItsCoin) {
    Game game = on({"S.C..", "#####"});
    EXPECT_EQ(game.play("1 shoot, 20 none").scene().destroyed.back().leaves, playCell('o'));
    EXPECT_EQ(game.play("40 right").scene().destroyed.back().leaves, Cell());
    EXPECT_EQ(game.status().collected, 1);
}

TEST(Breakables, ATileThatLeavesItselfCannotFillTheList) {
    Project project = playground({"S.o..", "#####"});
    project.libraries.edit(0).tiles[playCell('o').tile()].leaves = playCell('o').tile();
    EXPECT_EQ(Game(project).play("60 right").status().blocksUsed, game::maxDamage);
}

TEST(Ladders, LeadUpToATopThatIsAFloorAndDownAgain) {
    Game game = on({"....", "#H##", ".H..", ".H..", ".HS.", "####"});
    EXPECT_EQ(game.play("6 left, 30 up").playerAction(), "climb");
    const PixelPos resting = game.feet();
    EXPECT_EQ(game.play("20 none").feet(), resting);
    EXPECT_EQ(game.play("60 up, 10 none").feet(), (PixelPos{24, 16}));
    EXPECT_EQ(game.playerAction(), "stand");
    EXPECT_EQ(game.play("80 down").feet(), (PixelPos{24, 80}));
}

TEST(Ladders, CanBeLeftByAJumpOrAStepAside) {
    const TextGrid rows = {"....", "....", ".H..", ".H..", ".H..", "####"};
    EXPECT_EQ(Game(playground(rows), PixelPos{24, 80}).play("20 up, 3 up+jump").playerAction(), "jump");
    EXPECT_EQ(Game(playground(rows), PixelPos{24, 80}).play("20 up, 40 right").feet().y, 80);
}

TEST(Ice, MakesHimSlideOn) {
    const auto slide = [](char floor) {
        TextGrid rows = plain({40, 2}, 1, floor);
        rows[0][0] = 'S';
        Game game = on(rows);
        const int start = game.play("90 right").feet().x;
        return game.play("90 none").feet().x - start;
    };
    EXPECT_LT(slide('#'), 8);
    EXPECT_GT(slide('I'), 32);
}

TEST(Conveyors, CarryHimButHeCanRunAgainstThem) {
    EXPECT_GT(on({"..S.....", ">>>>>>>>"}).play("30 none").feet().x, 40 + 20);
    EXPECT_LT(on({"..S.....", "<<<<<<<<"}).play("30 none").feet().x, 40 - 20);
    EXPECT_GT(on({"..S.....", "<<<<<<<<"}).play("30 right").feet().x, 40 + 20);
}

TEST(FalseWalls, LetHimThrough) {
    EXPECT_EQ(on({"S.FF.", "#####"}).play("60 right").playerBody().right(), 80);
}

TEST(Enemies, AWalkerTurnsAtWallsLedgesAndHazards) {
    for (const TextGrid& rows : {TextGrid{"S#.w..#.", "########"}, TextGrid{"S..w....", "#.####.."},
                                 TextGrid{"S^.w..^.", "########"}, TextGrid{"S..w....", "#L####L#"}}) {
        Game game = on(rows);
        const auto places = game.watch("400 none", [](const Game& now) { return now.state().enemies[0].foot.x >> 8; });
        EXPECT_EQ(std::ranges::min(places), 32) << rows[0];
        EXPECT_EQ(std::ranges::max(places), 96 - 12) << rows[0];
    }
}

TEST(Enemies, AHopperHopsAndKeepsToItsPlatform) {
    Game game = on({"........", "........", "S..h....", "#.####.."});
    const auto heights = game.watch("900 none", [](const Game& now) { return now.state().enemies[0].foot.y >> 8; });
    EXPECT_LT(std::ranges::min(heights), 48 - 16);
    EXPECT_EQ(std::ranges::max(heights), 48);
}

TEST(Enemies, KillAtATouchAndAreBackAfterADeath) {
    Game game = on({"S...w..w#", "#########"});
    game.play("1 shoot, 20 none");
    EXPECT_EQ(game.status().score, 100);
    game.play("1 right").holdWhile("run", "right");
    game.holdWhile("dead", "none");
    EXPECT_EQ(game.status().deaths, 1);
    EXPECT_EQ(std::ranges::count(game.play("1 none").state().enemies, game::Enemy::Phase::Alive, &game::Enemy::phase),
              2);
}

TEST(Enemies, DieOfAStompWhichBouncesHim) {
    Game game(playground({"...", "...", "...", "#w#", "###"}), PixelPos{24, 16});
    game.play("1 none").holdWhile("fall", "none");
    EXPECT_EQ(game.playerAction(), "jump");
    EXPECT_EQ(game.status().score, 100);
    EXPECT_EQ(game.play("60 none").status().deaths, 0);
}

TEST(Enemies, DieOfAKick) {
    EXPECT_EQ(on({"Sw#", "###"}).play("10 kick").status().score, 100);
}

TEST(Enemies, ALevelMayHaveFarMoreThanAreAboutAtOnce) {
    TextGrid rows = plain({300, 4}, 3);
    fill(rows, {0, 1, 300, 1}, '=');
    rows[0][0] = 'S';
    for (int column = 2; column < 299; column += 3)
        rows[2].replace(column, 2, "w#");
    Game game = on(rows);
    game.play("2300 right");
    const auto near = [&](const game::Enemy& enemy) { return (enemy.foot.x >> 8) > game.view().x; };
    EXPECT_GE(std::ranges::count_if(game.state().enemies, near), 6);
}

} // namespace
} // namespace scrollwork::test
