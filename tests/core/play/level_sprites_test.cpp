#include "core/play/level_sprites.h"
#include "core/sprites/stand_in.h"
#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

Project withFrames(std::vector<SpriteFrame> frames) {
    Project project = playground({"..S..", "#####"});
    project.spriteLists.edit(0).frames = std::move(frames);
    return project;
}

TEST(StandIn, BeginsWithTheClassicFramesAndHasEveryRole) {
    const std::vector<SpriteFrame> frames = standInFrames(16, projectOf({"."}).palettes[0].colours);
    EXPECT_TRUE(std::ranges::equal(std::span(frames).first(37), classicRoles, {}, &SpriteFrame::role));
    for (int role = 1; role < roleCount; ++role)
        EXPECT_GT(std::ranges::count(frames, Role(role), &SpriteFrame::role), 0) << role;
}

TEST(StandIn, ShowsEvenWhenIndexZeroIsTheNearestColour) {
    Colours colours{};
    colours[0] = {200, 200, 200};
    for (const SpriteFrame& frame : standInFrames(8, colours))
        EXPECT_GT(std::ranges::count(frame.pixels->pixels(), 1), frame.pixels->size().area() / 4) << int(frame.role);
}

TEST(StandIn, FitsThroughAGapOneTileWideAndTwoHigh) {
    for (const int tileSize : {8, 9, 16, 20, 33}) {
        const PixelRect body = Game(projectOf({"..", ".."}, tileSize)).playerBody();
        EXPECT_LT(body.width, tileSize);
        EXPECT_LT(body.height, 2 * tileSize);
    }
}

TEST(LevelSprites, AMissingRoleFallsBackOnANearOneAndThenOnTheStandIn) {
    const Shared<Image> runner(Image({10, 10}, 1));
    const Shared<Image> hopper(Image({10, 10}, 2));
    const Project project = withFrames({{runner, Role::Run}, {hopper, Role::Hopper}});
    const LevelSprites sprites(project, project.levels[0]);
    for (const Role role : {Role::Stand, Role::FallGun, Role::KickLeft, Role::Climb})
        EXPECT_TRUE(sprites.picture(role).sharesWith(runner)) << int(role);
    EXPECT_TRUE(sprites.picture(Role::WalkerDead).sharesWith(hopper));
    EXPECT_EQ(sprites.picture(Role::Exit)->size(), (PixelSize{22, 34}));
}

TEST(LevelSprites, TheBodyIsTheFirstStandingFramesBoxOrThePictureIfThatIsJunk) {
    const auto bodyFor = [](PixelRect box) {
        return Game(withFrames({{Image({14, 15}), Role::Stand, box}})).playerBody().size();
    };
    EXPECT_EQ(bodyFor({2, -1, 8, 12}), (PixelSize{8, 12}));
    for (const PixelRect junk : {PixelRect{0, 0, 96, 96}, PixelRect{200, 130, 8, 8}, PixelRect{0, 0, -3, 0}})
        EXPECT_EQ(bodyFor(junk), (PixelSize{14, 15}));
}

TEST(LevelSprites, ThePictureIsDrawnAndMirroredAboutTheBody) {
    Game game(withFrames({{Image({15, 15}), Role::Stand, {2, -1, 8, 12}}}));
    EXPECT_EQ(game.scene().sprites.back().corner, (game.playerBody().corner() - PixelPos{2, 2}));
    game.play("1 left");
    EXPECT_TRUE(game.scene().sprites.back().mirrored);
    EXPECT_EQ(game.scene().sprites.back().corner, (game.playerBody().corner() - PixelPos{5, 2}));
}

} // namespace
} // namespace scrollwork::test
