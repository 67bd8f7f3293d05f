#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

struct Tuning {
    int tileSize;
    Rules rules;
};

/// The defaults, the extremes, and some at random.
std::vector<Tuning> tunings() {
    std::vector<Tuning> all{
        {16, {}},
        {8, {}},
        {128, {.runSpeed = 200, .jumpHeight = 120, .jumpLength = 10, .springHeight = 200}},
        {128, {.runSpeed = 200, .jumpHeight = 5, .jumpLength = 160, .springHeight = 200, .runUpFrames = 60}},
        {8, {.runSpeed = 10, .jumpHeight = 5, .jumpLength = 160, .springHeight = 10, .runUpFrames = 1}},
    };
    std::mt19937 random(1);
    while (all.size() < 12)
        all.push_back({between(random, minTileSize, maxTileSize), randomRules(random, RuleSet::Platformer)});
    return all;
}

class Tuned : public testing::TestWithParam<Tuning> {
protected:
    Game on(char floor) const {
        TextGrid rows = plain({60, 24}, 23, floor);
        rows[22][1] = 'S';
        Project project = playground(rows, RuleSet::Platformer, GetParam().tileSize);
        project.rules = GetParam().rules;
        return Game(project);
    }
    double pixels(int tenths) const { return tenths * GetParam().tileSize / 10.0; }
};

TEST_P(Tuned, AFullRunningJumpIsAsHighAndAsLongAsItIsSet) {
    Game game = on('#');
    const PixelPos start = game.play("61 right").feet();
    game.play("1 right+jump").holdWhile("jump", "right+jump");
    EXPECT_NEAR(start.y - game.feet().y, pixels(GetParam().rules.jumpHeight), 0.99);
    game.holdWhile("fall", "right+jump");
    EXPECT_NEAR(game.feet().x - start.x, pixels(GetParam().rules.jumpLength), 2);
    EXPECT_EQ(game.feet().y, start.y);
}

TEST_P(Tuned, ASpringThrowsAsHighAsItIsSetWhateverIsHeld) {
    Game game = on('J');
    const int start = game.feet().y;
    game.play("1 none").holdWhile("spring", "none");
    EXPECT_NEAR(start - game.feet().y, pixels(GetParam().rules.springHeight), 0.99);
}

TEST_P(Tuned, HeRunsAsFastAsItIsSet) {
    Game game = on('#');
    const int start = game.play(std::to_string(GetParam().rules.runUpFrames) + " right").feet().x;
    EXPECT_NEAR(game.play("60 right").feet().x - start, pixels(GetParam().rules.runSpeed), 1.5);
}

INSTANTIATE_TEST_SUITE_P(Platformer, Tuned, testing::ValuesIn(tunings()),
                         [](const auto& tuning) { return std::to_string(tuning.index); });

const TextGrid ledge = {"........", "........", "........", "........", "S.......", "###.....", "########"};

TEST(Platformer, ClearsACliffOfExactlyTheJumpsHeightAndNoHigher) {
    for (const int height : {29, 30}) {
        Project project = playground({"....", "....", "..##", "..##", ".S##", "####"});
        project.rules.jumpHeight = height;
        EXPECT_EQ(Game(project).play("10 right, 60 right+jump").feet().y, height == 30 ? 32 : 80);
    }
}

TEST(Platformer, TheLongerJumpIsHeldTheHigherItGoes) {
    const auto peak = [](int held) { return Game(playground(ledge)).peak(std::to_string(held) + " jump, 30 none"); };
    EXPECT_GT(peak(1), 80 - 16);
    EXPECT_LT(peak(6), peak(1));
    EXPECT_LT(peak(30), peak(6));
}

TEST(Platformer, HoldingJumpDoesNotJumpAgain) {
    EXPECT_EQ(Game(playground(ledge)).play("45 jump").peak("40 jump"), 80);
}

TEST(Platformer, HeCanStillJumpForTheCoyoteFramesAfterALedge) {
    const auto jumpsAfter = [](int frames) {
        TextGrid rows = ledge;
        rows.insert(rows.end() - 1, 3, "........");
        Game game(playground(rows));
        game.play("1 right").holdWhile("run", "right");
        return game.play(std::to_string(frames - 1) + " right, 1 jump").playerAction() == "jump";
    };
    EXPECT_TRUE(jumpsAfter(6));
    EXPECT_FALSE(jumpsAfter(7));
}

TEST(Platformer, AJumpPressedJustBeforeLandingIsRemembered) {
    const auto jumpsIfPressed = [](int framesEarly) {
        Game game(playground(ledge), PixelPos{100, 20});
        Game rehearsal = game;
        const int flight = 1 + rehearsal.play("1 none").holdWhile("fall", "none");
        game.play(std::to_string(flight + 1 - framesEarly - 1) + " none");
        return game.play(std::to_string(framesEarly + 1) + " jump").playerAction() == "jump";
    };
    EXPECT_TRUE(jumpsIfPressed(6));
    EXPECT_FALSE(jumpsIfPressed(7));
}

TEST(Platformer, AHeadThatJustClipsACornerSlipsPastIt) {
    const Project project = playground({"....", "....", "....", "#...", "....", "....", "####"});
    EXPECT_EQ(Game(project, PixelPos{19, 96}).peak("30 jump"), 96 - 56);
    EXPECT_EQ(Game(project, PixelPos{16, 96}).peak("30 jump"), 64 + 12);
}

TEST(Platformer, EachSolidSideStopsOnlyWhatComesAtIt) {
    EXPECT_EQ(Game(playground({"...", "...", "===", "...", ".S.", "###"})).play("60 jump").feet().y, 32);
    EXPECT_EQ(Game(playground({"...", "...", "___", "...", ".S.", "###"})).peak("60 jump"), 48 + 12);
    EXPECT_EQ(Game(playground({"S.].[..", "#######"})).play("90 right").playerBody().right(), 64);
    EXPECT_EQ(Game(playground({"..].[.S", "#######"})).play("90 left").playerBody().x, 48);
}

TEST(Platformer, AFlippedTileTurnsItsSolidSide) {
    Project project = playground({"S......", "#######"});
    project.levels.edit(0).layers[0].cells.set({3, 0}, playCell(']').turned(mirrored));
    EXPECT_EQ(Game(project).play("90 right").playerBody().right(), 48);
}

TEST(Platformer, TheFastestFallDoesNotPassThroughAThinPlatformOrAHazard) {
    for (const char tile : {'=', '^'}) {
        TextGrid rows = plain({3, 200}, 199);
        rows[0][1] = 'S';
        rows[150] = std::string(3, tile);
        Project project = playground(rows);
        project.rules = {.runSpeed = 200, .jumpHeight = 120, .jumpLength = 10};
        Game game(project);
        game.play("30 none");
        EXPECT_EQ(game.feet().y == 150 * 16, tile == '=');
        EXPECT_EQ(game.status().deaths, tile == '^');
    }
}

TEST(Platformer, TheLevelsSidesAreWallsAndSoAreWallsThatReachItsTop) {
    Game game(playground({"S.#..", "#####"}));
    EXPECT_EQ(game.play("30 left").playerBody().x, 0);
    EXPECT_EQ(game.play("60 right+jump").playerBody().right(), 32);
}

TEST(Platformer, AllLayersCollideButThoseWithParallax) {
    const auto stoppedBy = [](Depth depth, Parallax parallax) {
        Project project = playground({"S....", "#####"});
        Layer& layer = project.levels.edit(0).layers[1];
        layer.cells.set({2, 0}, playCell('#'));
        layer.depth = depth;
        layer.parallax = parallax;
        layer.hidden = true;
        return Game(project).play("40 right").playerBody().right() == 32;
    };
    EXPECT_TRUE(stoppedBy(Depth::Front, {}));
    EXPECT_TRUE(stoppedBy(Depth::Unseen, {}));
    EXPECT_FALSE(stoppedBy(Depth::Behind, {50, 100}));
}

} // namespace
} // namespace scrollwork::test
