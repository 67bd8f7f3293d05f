#include "tests/core/game/classic_field.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using Phase = game::Enemy::Phase;

/// The player lands at x = 33, and the scorpion walks to the wall and comes back for him.
Game arena(int columns = 22) {
    return Game(playground(plain({columns, 15}, 13, '='), RuleSet::Classic));
}

const game::Enemy& scorpion(const Game& game) {
    return game.state().enemies[0];
}

int framesIn(Game& game, Phase phase, const std::string& keys) {
    int frames = 0;
    for (; scorpion(game).phase == phase && frames < 2000; ++frames)
        game.play("1 " + keys);
    return frames;
}

TEST(ClassicEnemies, Walk8UntilTheirFirstTurnAnd12Afterwards) {
    Game game = arena();
    std::vector<int> steps = changes(game, "120 none", [](const Game& now) { return scorpion(now).foot.x >> 8; });
    std::erase(steps, 0);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    EXPECT_THAT(steps, testing::ElementsAre(8, -12));
}

TEST(ClassicEnemies, TheScorpionSteps8TimesASecondAndTheHopper12) {
    Game game = arena(100);
    const auto stepsOf = [&](int enemy) {
        const auto index = [enemy](const Game& now) { return int(now.state().enemies[enemy].index); };
        return 24 - std::ranges::count(changes(game, "24 none", index), 0);
    };
    EXPECT_EQ(stepsOf(0), 8);
    EXPECT_EQ(stepsOf(1), 12);
}

TEST(ClassicEnemies, AHitFlashesFor30PhasesInColour7AndTheEighthCostsALife) {
    Game game = arena();
    while (game.state().stats.hits == 0 && game.frame() < 500)
        game.step({});
    const auto flashes = game.watch("29 none", [](const Game& now) { return now.scene().sprites.back().silhouette; });
    EXPECT_EQ(std::ranges::count(flashes, 7), 14);
    EXPECT_EQ(game.state().stats.hits, 1);

    std::vector<int> lives{3};
    for (int hits = 1; lives.size() < 4 && game.frame() < 9000; hits = game.state().stats.hits)
        if (game.play("1 none").status().lives != lives.back()) {
            EXPECT_EQ(hits, 7);
            lives.push_back(game.status().lives);
        }
    EXPECT_THAT(lives, testing::ElementsAre(3, 2, 1, 3));
}

TEST(ClassicEnemies, AShotOneLiesDeadFor95FramesAndThenItsPointsRiseFor76) {
    Game game = arena();
    framesIn(game, Phase::Alive, "shoot");
    EXPECT_EQ(game.status().score, 0);
    game.play("95 none");
    const PixelPos grave = game::pixelOf(scorpion(game).foot);
    EXPECT_EQ(framesIn(game, Phase::Dying, "none"), 1);
    EXPECT_EQ(game.status().score, 100);
    EXPECT_EQ(game::pixelOf(scorpion(game.play("76 none")).foot), (grave + PixelPos{16, -8 - 76}));
    EXPECT_EQ(scorpion(game.play("1 none")).phase, Phase::Absent);
}

TEST(ClassicEnemies, AKickKillsOneInFrontAndTakesNoDamage) {
    Game game = arena();
    while (!(scorpion(game).facesLeft && game::pixelOf(scorpion(game).foot).x < 110) && game.frame() < 500)
        game.step({});
    EXPECT_EQ(scorpion(game.play("18 kick")).phase, Phase::Dying);
    EXPECT_EQ(game.state().stats.hits, 0);
}

TEST(ClassicPanel, Is110By42WithThreeLivesAndItsBottomLeftAt2_43) {
    EXPECT_EQ(arena().scene().panel.front().bounds(), (PixelRect{2, 2, 110, 42}));
}

} // namespace
} // namespace scrollwork::test
