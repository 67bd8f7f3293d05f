#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

TextGrid randomRows(std::mt19937& random, CellSize size, std::string_view letters) {
    TextGrid rows = plain(size, size.height - 1);
    for (std::string& row : std::span(rows).first(size.height - 1))
        for (char& letter : row)
            letter = letters[random() % letters.size()];
    return rows;
}

class RandomPlay : public testing::TestWithParam<RuleSet> {};

TEST_P(RandomPlay, NeverEndsInsideASolidTile) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        const int tileSize = seed % 2 ? 16 : between(random, minTileSize, maxTileSize);
        const TextGrid rows = randomRows(random, {20, 14}, "..............................#####==_[]HHIJ<>FBOw");
        Project project = playground(rows, GetParam(), tileSize);
        project.rules = randomRules(random, GetParam());
        project.spriteLists.edit(0).frames[0] = {
            Image({between(random, 2, tileSize * 3 / 2), between(random, 2, tileSize * 2)}), Role::Stand};

        Game game(project);
        for (const Input input : randomInputs(random, 500)) {
            game.step(input);
            const PixelRect body = game.playerBody();
            ASSERT_TRUE(body.x >= 0 && body.right() <= 20 * tileSize) << seed;
            forEachPoint(cellsUnder(body, tileSize).intersected({0, 0, 20, 14}), [&](CellPos cell) {
                const bool destroyed = game.state().destroyed.damage(cell) > 0;
                const std::string_view walls = destroyed ? "#IJ<>O" : "#IJ<>B";
                ASSERT_EQ(walls.find(rows[cell.y][cell.x]), walls.npos) << "seed " << seed << " frame " << game.frame();
            });
        }
    }
}

/// Says what is wrong with the view, if anything, from the pixels alone.
std::string viewError(const Level& level, PixelRect view) {
    const PixelSize size = halfScreenSize(view.size());
    int covered = 0;
    for (const HalfScreen& block : level.rooms.blocks) {
        const PixelRect area = PixelRect::at({block.at.x * size.width, block.at.y * size.height}, size);
        covered += area.intersected(view).size().area();
        const bool crosses[] = {view.x<area.x, view.right()> area.right(), view.y<area.y, view.bottom()> area.bottom()};
        for (int side = 0; side < 4; ++side)
            if (area.intersects(view) && crosses[side] && (block.locks & lockBit(Side(side))))
                return "it lies across a lock";
    }
    return covered == view.size().area() ? "" : "it shows what is outside the rooms";
}

TEST_P(RandomPlay, NoCameraCrossesALockOrShowsWhatIsOutsideTheRooms) {
    int moves = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        Project project = playground(randomRows(random, {32, 24}, "............==J"), GetParam());
        project.screen = {128, 96};
        project.rules.camera = CameraStyle(seed % 4);
        project.rules.runSpeed = between(random, 80, 200);
        Level& level = project.levels.edit(0);
        forEachPoint(Rect<BlockUnit>{0, 0, 4, 8}, [&](BlockPos at) {
            if (at.x == 1 && (at.y == 3 || at.y == 4))
                level.rooms.blocks.emplace_back(HalfScreen{at});
            else if (random() % 8 != 0)
                level.rooms.blocks.emplace_back(
                    HalfScreen{at, std::uint8_t(random() % 4 == 0 ? 1 << random() % 4 : 0)});
        });

        Game game(project, PixelPos{192, 200});
        for (const Input input : randomInputs(random, 600)) {
            const PixelRect before = PixelRect::at(game.view(), project.screen);
            game.step(input);
            const PixelRect view = PixelRect::at(game.view(), project.screen);
            ASSERT_EQ(viewError(level, view), "") << "seed " << seed << " frame " << game.frame();

            // It got there by way of one of the two corners, never through a lock.
            const auto wayBy = [&](PixelPos corner) {
                const PixelRect turn = PixelRect::at(corner, project.screen);
                const auto halfway = [](PixelRect a, PixelRect b) {
                    return PixelRect::at({(a.x + b.x) / 2, (a.y + b.y) / 2}, a.size());
                };
                return viewError(level, halfway(before, turn)) + viewError(level, halfway(turn, view));
            };
            ASSERT_TRUE(view == before || wayBy({view.x, before.y}).empty() || wayBy({before.x, view.y}).empty())
                << "seed " << seed << " frame " << game.frame();
            moves += view != before;
        }
    }
    EXPECT_GT(moves, 2000);
}

INSTANTIATE_TEST_SUITE_P(Rules, RandomPlay, testing::Values(RuleSet::Platformer, RuleSet::TopDown),
                         [](const auto& set) { return set.param == RuleSet::TopDown ? "TopDown" : "Platformer"; });

TEST(Divisor, AgreesWithDivisionOverTheLargestLevel) {
    for (const int size : {8, 20, 37, 127, 128, 1919})
        for (const int around : {0, maxLevelSide * maxTileSize})
            for (int pixel = around - 4000; pixel < around + 4000; ++pixel)
                ASSERT_EQ(game::Divisor(size)(pixel), floorDiv(pixel, size));
}

} // namespace
} // namespace scrollwork::test
