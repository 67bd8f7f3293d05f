#include "core/video/still.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

struct Still : testing::Test {
    Project project = test::projectOf(test::TextGrid(40, std::string(100, '.')));
    const Level& level = project.levels[0];
};

TEST_F(Still, StaysPutWhileTheSpotIsWellOnScreen) {
    EXPECT_EQ(viewFollowing(project, level, {100, 100}, {300, 200}), (PixelPos{100, 100}));
}

TEST_F(Still, GivesWayNearItsEdgeAndCentresOnAFarSpot) {
    EXPECT_EQ(viewFollowing(project, level, {100, 100}, {130, 200}), (PixelPos{90, 100}));
    EXPECT_EQ(viewFollowing(project, level, {100, 100}, {800, 300}), (PixelPos{640, 200}));
}

TEST_F(Still, NeverLooksOutsideTheLevel) {
    EXPECT_EQ(viewFollowing(project, level, {100, 100}, {5000, -500}), (PixelPos{1280, 0}));
    EXPECT_EQ(openingView(project, level), (PixelPos{0, 440}));
}

TEST_F(Still, StandsAnEnemysSpriteOnTheMiddleOfItsBottomEdge) {
    const SpriteFrame frames[] = {{.pixels = Image({24, 10}, 1), .role = Role::Walker}};
    const Object walker{.kind = ObjectKind::Walker, .bounds = {32, 32, 16, 16}, .facesLeft = true};
    EXPECT_EQ(standingSprite(walker, Role::Walker, frames), (SceneSprite{frames[0].pixels, {28, 38}, true}));
    EXPECT_EQ(standingSprite({.kind = ObjectKind::Trigger}, builtInType(ObjectKind::Trigger).sprite, frames),
              std::nullopt);
}

} // namespace
} // namespace scrollwork
