#include "core/game/classic_probe.h"
#include "tests/core/game/classic_field.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using Shown = std::pair<Role, int>;

Shown shown(const Game& game) {
    return {game.state().player.classic.role, game.state().player.classic.index};
}

int bulletCount(const Game& game) {
    return int(std::ranges::count_if(game.state().bullets, &game::Bullet::active));
}

/// Where the only bullet began, relative to the player, in the frame in which it was fired.
PixelPos muzzle(Game& game, const std::string& keys) {
    for (int frame = 0; frame < 20 && bulletCount(game) == 0; ++frame)
        game.play("1 " + keys);
    const game::Bullet& bullet = game.state().bullets[0];
    return game::pixelOf(bullet.at - bullet.speed) - game.playerPosition();
}

Game facingLeftAt(int x, const TextGrid& rows = classicField()) {
    Game game = standingAt(x + 2, rows);
    game.play("1 left, 2 none");
    return game;
}

TEST(ClassicStart, IsTheSameInEveryLevel) {
    TextGrid rows = classicField();
    rows[29][50] = 'S';
    const Game game(playground(rows, RuleSet::Classic));
    EXPECT_EQ(game.playerPosition(), (PixelPos{32, 200}));
    EXPECT_EQ(game.playerAction(), "run");
    EXPECT_EQ(game.view(), (PixelPos{16, 80}));
    EXPECT_EQ(game::pixelOf(game.state().enemies[0].foot), (PixelPos{120, 120}));
    EXPECT_EQ(game::pixelOf(game.state().enemies[1].foot), (PixelPos{900, 120}));
}

TEST(ClassicStand, TheFirstMatchingKeyWins) {
    const auto after = [](const std::string& keys) { return standingAt(400).play("1 " + keys).playerAction(); };
    EXPECT_EQ(after("left+kick+jump+shoot"), "run");
    EXPECT_EQ(after("kick+jump+shoot"), "kick");
    EXPECT_EQ(after("jump+shoot"), "jump");
    EXPECT_EQ(after("shoot+down"), "shoot");
    EXPECT_FALSE(standingAt(400).play("1 left+right").state().player.facesLeft);
}

TEST(ClassicStand, DoesNotCheckTheFloor) {
    Game game = standingAt(400);
    Project project = game.project();
    project.levels.edit(0).layers[0].cells = Grid({100, 40});
    game.setProject(project);
    EXPECT_EQ(yOf(game.play("30 none")), classicFloor);
}

TEST(ClassicStand, ShowsAFaceAfter500TicksFor200To400AndThenRestsFor500To1000) {
    Game game = standingAt(400);
    const auto ticksUntilChange = [&] {
        const int face = game.state().animation.face;
        const int start = game.frame();
        while (game.state().animation.face == face && game.frame() < start + 500)
            game.step({});
        return (game.frame() - start) * 145.65 / 24;
    };
    EXPECT_NEAR(ticksUntilChange(), 500, 15);
    for (int turn = 0; turn < 4; ++turn) {
        EXPECT_NEAR(ticksUntilChange(), 300, 107);
        EXPECT_NEAR(ticksUntilChange(), 750, 257);
    }
}

TEST(ClassicRun, GainsOnePixelAFrameUpToEightAndStopsDead) {
    Game game = standingAt(400);
    ASSERT_EQ(xOf(game), 400);
    EXPECT_THAT(changes(game, "10 right, 2 none", xOf), ElementsAre(0, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 0));
}

TEST(ClassicRun, ReversingZeroesTheSpeedAfterTheMoveAndLeftWins) {
    Game game = standingAt(400);
    EXPECT_THAT(changes(game.play("10 right"), "4 left+right", xOf), ElementsAre(8, -1, -2, -3));
}

TEST(ClassicRun, OneTestAllowsTheWholeStepSoHeSinksIntoAWall) {
    TextGrid rows = classicField();
    fill(rows, {35, 20, 1, 11}, '#');
    EXPECT_EQ(xOf(standingAt(404, rows).play("40 right")) + 32, 35 * 16 + 7);
}

TEST(ClassicRun, NoFloorOverridesKickWhichOverridesJumpWhichOverridesShoot) {
    EXPECT_EQ(standingAt(400).play("3 right, 1 right+kick+jump+shoot").playerAction(), "kick");
    EXPECT_EQ(standingAt(400).play("3 right, 1 right+jump+shoot").playerAction(), "jump");
    Game inMidAir(playground(classicField(), RuleSet::Classic));
    EXPECT_EQ(inMidAir.play("1 kick").playerAction(), "fall");
}

TEST(ClassicJump, AFullJumpRises105In15StepsAfterOneFrameOfSetUp) {
    Game game = standingAt(400);
    EXPECT_THAT(changes(game, "17 jump", yOf),
                ElementsAre(0, 0, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0));
    EXPECT_EQ(yOf(game), classicFloor - 105);
    EXPECT_EQ(game.playerAction(), "fall");
}

TEST(ClassicJump, ATapRisesThree) {
    EXPECT_EQ(standingAt(400).peak("1 jump, 10 none"), classicFloor + 1 - 3);
}

TEST(ClassicJump, LandsOnALedgeSevenTilesUpButNotEight) {
    for (const int tiles : {7, 8}) {
        TextGrid rows = classicField();
        fill(rows, {20, classicFloorRow - tiles, 10, 1}, '=');
        EXPECT_EQ(yOf(standingAt(400, rows).play("17 jump, 30 none")), tiles == 7 ? classicFloor - 112 : classicFloor);
    }
}

TEST(ClassicJump, Covers180LeftwardBut90RightwardAnd45FromStandingAtEveryRate) {
    for (const int rate : {24, 35, 70}) {
        const auto covered = [rate](const std::string& runUp, const std::string& keys) {
            Game game = standingAt(800, classicField(), rate);
            const int start = xOf(game.play(runUp));
            game.holdWhile("jump", keys);
            EXPECT_EQ(yOf(game), classicFloor - 105);
            return xOf(game) - start;
        };
        EXPECT_EQ(covered("3 left, 1 left+jump", "left+jump"), -180) << rate;
        EXPECT_EQ(covered("3 right, 1 right+jump", "right+jump"), 90) << rate;
        EXPECT_EQ(covered("2 jump", "right+jump"), 45) << rate;
    }
}

TEST(ClassicJump, KeepsTheSpeedThatACeilingHasCut) {
    TextGrid rows = classicField();
    fill(rows, {20, classicFloorRow - 5, 10, 1}, '_');
    Game game = standingAt(400, rows);
    EXPECT_THAT(changes(game, "5 jump", yOf), ElementsAre(0, 0, -14, -9, 0));
    EXPECT_EQ(game.playerAction(), "fall");
}

TEST(ClassicClock, StepsOfAJumpComeAbout24TimesASecondAt24And70ButEveryOtherFrameAt35) {
    const auto framesOfRise = [](int rate) {
        return standingAt(400, classicField(), rate).play("2 jump").holdWhile("jump", "jump");
    };
    EXPECT_EQ(framesOfRise(24), 15);
    EXPECT_EQ(framesOfRise(35), 29);
    EXPECT_EQ(framesOfRise(70), 43);
}

TEST(ClassicFall, SpeedsRun1_2_4_7_11_16_16AndEndOnTheFloorsTopRow) {
    Game game(playground(classicField(), RuleSet::Classic));
    EXPECT_THAT(changes(game, "10 none", yOf), ElementsAre(0, 0, 1, 2, 4, 7, 11, 16, 16, 16));
    game.holdWhile("fall", "none");
    EXPECT_EQ(yOf(game), classicFloor);
    EXPECT_EQ(game.playerAction(), "stand");
}

TEST(ClassicFall, DriftsThreeThenTwoThenOneAndCannotTurn) {
    const Project project = playground(plain({100, 200}, 199, '='), RuleSet::Classic);
    Game running(project);
    const std::vector<int> drift = changes(running.play("2 right"), "110 right", xOf);
    EXPECT_EQ(std::ranges::count(drift, 3), 50);
    EXPECT_EQ(std::ranges::count(drift, 2), 50);
    EXPECT_EQ(std::ranges::count(drift, 1), 10);

    Game dropping(project);
    EXPECT_THAT(changes(dropping.play("2 none"), "2 right, 2 left", xOf), ElementsAre(1, 1, 0, 0));
}

TEST(ClassicKick, ShowsItsFramesInOrderMovingOneAStep) {
    const auto steps = [](Game game) {
        std::vector<Shown> frames;
        const int start = xOf(game.play("1 kick"));
        for (game.step({}); game.playerAction() == "kick"; game.play("2 none"))
            frames.push_back(shown(game));
        EXPECT_EQ(std::abs(xOf(game) - start), int(frames.size()) - 1);
        return frames;
    };
    EXPECT_THAT(steps(standingAt(400)), ElementsAre(Shown{Role::KickRight, 0}, Shown{Role::KickRight, 1},
                                                    Shown{Role::KickRight, 0}, Shown{Role::Stand, 0}));
    EXPECT_THAT(steps(facingLeftAt(400)),
                ElementsAre(Shown{Role::KickLeft, 0}, Shown{Role::KickLeft, 1}, Shown{Role::KickLeft, 2},
                            Shown{Role::KickLeft, 3}, Shown{Role::KickLeft, 4}, Shown{Role::KickLeft, 5}));
}

TEST(ClassicKick, MovesThreeAStepWithTheArrowHeld) {
    Game game = standingAt(400);
    EXPECT_THAT(changes(game.play("2 kick"), "4 right", xOf), ElementsAre(0, 3, 0, 3));
}

TEST(ClassicKick, SpaceKeepsHimOnTheHoldFrameForFourBouncesOfThree) {
    Game game = standingAt(400);
    const std::vector<int> moves = changes(game, "24 kick", yOf);
    EXPECT_EQ(std::ranges::count(moves, -3), 4);
    EXPECT_EQ(std::ranges::count(moves, 3), 4);
    EXPECT_EQ(game.playerAction(), "stand");
}

TEST(ClassicKick, BacksHimOutOfAWallThatHeHasSunkInto) {
    TextGrid rows = classicField();
    fill(rows, {35, 20, 1, 11}, '#');
    EXPECT_EQ(xOf(standingAt(404, rows).play("40 right, 1 none, 2 kick")) + 32, 35 * 16);
    EXPECT_EQ(xOf(facingLeftAt(700, rows).play("40 left, 1 none, 2 kick")), 36 * 16);
}

TEST(ClassicKick, FallsWhenABounceEndsOverNoFloor) {
    TextGrid rows = classicField();
    fill(rows, {27, classicFloorRow, 20, 10}, '.');
    EXPECT_EQ(standingAt(412, rows).play("2 kick, 4 right+kick").playerAction(), "fall");
}

TEST(ClassicKick, KickAfterKickDoesNotWalkHimAcrossTheAir) {
    TextGrid rows = classicField();
    fill(rows, {27, classicFloorRow, 20, 10}, '.');
    Game game = standingAt(400, rows);
    const int floor = yOf(game);
    for (int kick = 0; kick < 10; ++kick)
        game.play("1 kick, 9 right");
    EXPECT_GT(yOf(game), floor);
}

TEST(ClassicShoot, AtRestTheFirstStepDrawsTheGunAndEachLaterOneFires) {
    Game game = standingAt(400);
    EXPECT_THAT(game.watch("11 shoot", bulletCount), ElementsAre(0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2));
    EXPECT_EQ(game.play("1 shoot+jump").playerAction(), "jump");
    EXPECT_EQ(standingAt(400).play("5 shoot, 1 none").playerAction(), "stand");
}

TEST(ClassicShoot, WithAnArrowHeMovesEightAStepAndFiresOnTheSecondOfThreeFrames) {
    Game game = standingAt(400);
    game.play("1 shoot, 1 shoot+right");
    Game same = game;
    EXPECT_THAT(changes(game, "5 shoot+right+left", xOf), Each(8));
    EXPECT_THAT(same.watch("5 shoot+right", bulletCount), ElementsAre(0, 1, 1, 1, 2));
    EXPECT_THAT(changes(game, "3 shoot+left", xOf), ElementsAre(0, 0, -8));
    EXPECT_EQ(game.play("1 left").playerAction(), "run");
}

TEST(ClassicShoot, WithAnArrowAndNoFloorHeSinksFiveAFrame) {
    TextGrid rows = classicField();
    fill(rows, {28, classicFloorRow, 40, 10}, '.');
    Game game = standingAt(400, rows);
    EXPECT_THAT(changes(game.play("1 shoot, 8 shoot+right"), "4 shoot+right", yOf), Each(5));
}

TEST(ClassicShoot, InTheAirHeFiresWhenOver15TicksHavePassed) {
    Game game = standingAt(400);
    EXPECT_THAT(game.play("2 jump").watch("6 jump+shoot", bulletCount), ElementsAre(0, 0, 1, 1, 1, 2));
    EXPECT_EQ(shown(game).first, Role::RiseGun);
}

TEST(ClassicBullets, StartWhereTheFrameAndItsOffsetPutThem) {
    Game right = standingAt(400);
    EXPECT_EQ(muzzle(right, "shoot"), (PixelPos{2 + 27, -28}));
    Game left = facingLeftAt(400);
    EXPECT_EQ(muzzle(left, "shoot"), (PixelPos{-20 + 8, -28}));
    Game running = standingAt(400);
    EXPECT_EQ(muzzle(running, "shoot+right"), (PixelPos{27, -26}));
    Game rising = standingAt(400);
    EXPECT_EQ(muzzle(rising, "jump+shoot"), (PixelPos{33, -25}));
    Game falling = facingLeftAt(400);
    EXPECT_EQ(muzzle(falling.play("17 jump"), "shoot"), (PixelPos{-10 + 8, -25}));
}

TEST(ClassicBullets, TheThreeStandingFramesHaveTheirOffsets) {
    const auto offsets = [](Game game) {
        std::vector<int> values;
        for (game.play("2 shoot"); values.size() < 3;)
            values.push_back(game::frameOffset(game.play("3 shoot").state().player));
        return values;
    };
    EXPECT_THAT(offsets(standingAt(400)), Each(2));
    EXPECT_THAT(offsets(facingLeftAt(400)), ElementsAre(-1, -20, -15));
}

TEST(ClassicBullets, Move13AFrameAndEndAtThePagesEdgeOrAWall) {
    const auto flight = [](Game game) {
        muzzle(game, "shoot");
        std::vector<int> places;
        for (; bulletCount(game) > 0; game.step({}))
            places.push_back(game::pixelOf(game.state().bullets[0].at).x);
        EXPECT_EQ(places.at(1) - places.at(0), 13);
        return places.back();
    };
    const int edge = 16 * (standingAt(400).state().camera.origin.x + 21);
    EXPECT_NEAR(flight(standingAt(400)), edge - 6, 6);

    TextGrid rows = classicField();
    fill(rows, {33, 20, 1, 11}, '#');
    EXPECT_LT(flight(standingAt(400, rows)), 33 * 16);
}

} // namespace
} // namespace scrollwork::test
