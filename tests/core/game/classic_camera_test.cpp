#include "core/game/page_camera.h"
#include "core/play/level_stage.h"
#include "tests/core/game/classic_field.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using game::Axis;

/// The map is 100 x 40, so the camera's maximum is (1280, 440).
class ClassicCamera : public testing::Test {
protected:
    Camera scrolled(Camera camera, Axis axis, int distance) const {
        game::scrollPage(camera, level.stage(), axis, distance);
        return camera;
    }
    Camera warped(PixelPos view) const { return game::warpedPage(level.stage(), view); }

    Project project = playground(classicField(), RuleSet::Classic);
    LevelStage level{project, project.levels[0].id};
};

TEST_F(ClassicCamera, FollowsByThePlayersStepWhenHeIsNearAnEdgeOfThePage) {
    const auto follows = [&](CellPos inPage, PixelPos step) {
        const Camera camera{{10, 10}, {30, 3}};
        return game::pageFollows(camera, level.stage(), cornerOf(camera.origin + inPage, 16), step) == step;
    };
    EXPECT_TRUE(follows({3, 8}, {-8, 0}));
    EXPECT_FALSE(follows({4, 8}, {-8, 0}));
    EXPECT_TRUE(follows({15, 8}, {8, 0}));
    EXPECT_FALSE(follows({14, 8}, {8, 0}));
    EXPECT_TRUE(follows({8, 4}, {0, -5}));
    EXPECT_FALSE(follows({8, 5}, {0, -5}));
    EXPECT_TRUE(follows({8, 12}, {0, 5}));
    EXPECT_FALSE(follows({8, 11}, {0, 5}));
    EXPECT_FALSE(follows({3, 8}, {8, 0}));
}

TEST_F(ClassicCamera, AScrollChangesOnlyTheFineOffsetUpTo32And40) {
    EXPECT_EQ(scrolled({{5, 5}, {24, 30}}, Axis::Across, 8), (Camera{{5, 5}, {32, 30}}));
    EXPECT_EQ(scrolled({{5, 5}, {24, 30}}, Axis::Down, 10), (Camera{{5, 5}, {24, 40}}));
}

TEST_F(ClassicCamera, PastThatTheOriginMovesATile) {
    EXPECT_EQ(scrolled({{5, 5}, {25, 30}}, Axis::Across, 8), (Camera{{6, 5}, {17, 30}}));
    EXPECT_EQ(scrolled({{5, 5}, {25, 3}}, Axis::Down, -4), (Camera{{5, 4}, {25, 15}}));
}

TEST_F(ClassicCamera, AStepThatDoesNotFitIsRefusedNotShortened) {
    EXPECT_EQ(scrolled({{0, 0}, {7, 0}}, Axis::Across, -8), (Camera{{0, 0}, {7, 0}}));
    EXPECT_EQ(scrolled({{78, 25}, {25, 38}}, Axis::Across, 8), (Camera{{78, 25}, {25, 38}}));
    EXPECT_EQ(scrolled({{78, 25}, {25, 38}}, Axis::Down, 3), (Camera{{78, 25}, {25, 38}}));
}

TEST_F(ClassicCamera, SixteenDownWarpsAndRebasesBothAxesButSixteenAcrossDoesNot) {
    EXPECT_EQ(scrolled({{5, 5}, {2, 2}}, Axis::Down, 16), (Camera{{4, 5}, {18, 18}}));
    EXPECT_EQ(scrolled({{5, 5}, {2, 2}}, Axis::Across, 16), (Camera{{5, 5}, {18, 2}}));
    EXPECT_EQ(scrolled({{5, 5}, {2, 2}}, Axis::Across, 17), (Camera{{5, 4}, {19, 18}}));
}

TEST_F(ClassicCamera, AWarpSetsEachAxisInOneOfThreeWays) {
    EXPECT_EQ(warped({15, -9}), (Camera{{0, 0}, {15, 0}}));
    EXPECT_EQ(warped({16, 87}), (Camera{{0, 4}, {16, 23}}));
    EXPECT_EQ(warped({1280, 900}), (Camera{{78, 25}, {32, 40}}));
}

TEST_F(ClassicCamera, AWarpJustShortOfTheBottomLetsSmallScrollsShow16BeyondTheMap) {
    Camera camera = warped({100, 432});
    EXPECT_EQ(camera.origin.y, 40 - 14);
    EXPECT_EQ(warped({100, 431}).origin.y, 40 - 15);
    for (int scroll = 0; scroll < 40; ++scroll)
        camera = scrolled(camera, Axis::Down, 1);
    EXPECT_EQ(camera.view(16).y, 440 + 16);
}

TEST_F(ClassicCamera, MapsUnder15RowsStartWithANegativeOrigin) {
    const auto startRow = [](int rows) {
        return Game(playground(plain({30, rows}, rows), RuleSet::Classic)).state().camera.origin.y;
    };
    EXPECT_EQ(startRow(12), -2);
    EXPECT_EQ(startRow(13), -2);
    EXPECT_EQ(startRow(14), -1);
}

TEST_F(ClassicCamera, LookingGoesOnePixelAFrameWhileHeIs48To200BelowThePagesTop) {
    const auto inPage = [](const Game& game) { return yOf(game) - 16 * game.state().camera.origin.y; };
    TextGrid rows = classicField();
    rows.resize(60, rows.back());
    Game game = standingAt(400, rows);
    EXPECT_THAT(changes(game, "3 down, 2 up", [](const Game& now) { return now.view().y; }),
                testing::ElementsAre(1, 1, 1, -1, -1));
    EXPECT_EQ(inPage(game.play("300 down")), 48);
    EXPECT_EQ(inPage(game.play("300 up")), 208);
}

TEST_F(ClassicCamera, AJumpToTheRightIsJudgedBeforeTheMoveAndARunAfterIt) {
    const auto columnBeforeFirstScroll = [](const std::string& keys) {
        Game game = standingAt(400);
        const Camera start = game.state().camera;
        int before = 0;
        while (game.view().x == start.view(16).x && game.frame() < 100) {
            before = xOf(game);
            game.play("1 " + keys);
        }
        return before / 16 - start.origin.x;
    };
    EXPECT_EQ(columnBeforeFirstScroll("right"), 14);
    EXPECT_EQ(columnBeforeFirstScroll("right+jump"), 15);
}

} // namespace
} // namespace scrollwork::test
