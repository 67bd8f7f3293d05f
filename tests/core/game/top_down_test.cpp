#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

Game overhead(const TextGrid& rows, std::optional<PixelPos> start = {}) {
    return Game(playground(rows, RuleSet::TopDown, 20), start);
}

TEST(TopDown, HeWalksEightWaysAtOneSpeed) {
    const auto covered = [](const std::string& keys) {
        Game game = overhead(plain({30, 30}, 30), PixelPos{300, 300});
        const PixelPos start = game.play("10 " + keys).feet();
        return game.play("60 " + keys).feet() - start;
    };
    EXPECT_EQ(covered("none"), PixelPos{});
    EXPECT_NEAR(covered("up").y, -160, 1);
    EXPECT_NEAR(covered("left").x, -160, 1);
    EXPECT_NEAR(covered("right+down").x, 113, 1);
    EXPECT_NEAR(covered("right+down").y, 113, 1);
}

TEST(TopDown, HeSlidesAlongWallsAndAllFourEdgesAreWalls) {
    Game game = overhead({"S.#.", "..#.", "..#.", "..#."});
    EXPECT_EQ(game.play("90 right+down").playerBody(), (PixelRect{25, 65, 15, 15}));
    EXPECT_EQ(game.play("90 left+up").playerBody().corner(), PixelPos{});
    EXPECT_EQ(game.status().deaths, 0);
}

TEST(TopDown, WalkingAtTheEdgeOfADoorwaySteersHimThroughIt) {
    const TextGrid rows = {"..#..", ".....", "..#.."};
    EXPECT_EQ(overhead(rows, PixelPos{10, 45}).play("60 right").playerBody().right(), 100);
    EXPECT_EQ(overhead(rows, PixelPos{10, 52}).play("60 right").playerBody().right(), 40);
}

TEST(TopDown, HeKicksAndShootsTheWayThatHeLastWalked) {
    Game game = overhead({".B.", "...", "...", ".S.", ".B."});
    EXPECT_EQ(game.play("1 down, 1 kick, 20 none").scene().destroyed.at(0).at, (CellPos{1, 4}));
    EXPECT_EQ(game.play("1 up, 1 shoot, 30 none").scene().destroyed.at(1).at, (CellPos{1, 0}));
}

TEST(TopDown, WalkersPatrolAcrossAndHoppersUpAndDown) {
    EXPECT_EQ(overhead({"S...w."}).play("300 none").status().deaths, 1);
    EXPECT_EQ(overhead({"S", ".", ".", "h", "."}).play("400 none").status().deaths, 1);
    EXPECT_EQ(overhead({"S.h.", "w..."}).play("400 none").status().deaths, 0);
}

} // namespace
} // namespace scrollwork::test
