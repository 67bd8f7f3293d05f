#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::Each;

constexpr CameraStyle allCameras[] = {CameraStyle::Page, CameraStyle::Centred, CameraStyle::DeadZone,
                                      CameraStyle::FlipScreen};

int viewX(const Game& game) {
    return game.view().x;
}

bool inSight(const Game& game) {
    return PixelRect::at(game.view(), game.project().screen).intersects(game.playerBody());
}

/// An open top-down level of 20-pixel tiles with a half-screen, 16 x 5 tiles, for each '#'.
Project roomsOf(const TextGrid& blocks, CameraStyle camera) {
    const CellSize size{16 * int(blocks.front().size()), 5 * int(blocks.size())};
    TextGrid rows = plain(size, 0);
    std::vector<HalfScreen> halfScreens;
    forEachPoint(Rect<BlockUnit>{0, 0, size.width / 16, size.height / 5}, [&](BlockPos at) {
        if (blocks[at.y][at.x] != '#')
            return;
        halfScreens.push_back({at});
        fill(rows, {16 * at.x, 5 * at.y, 16, 5}, '.');
    });
    Project project = playground(rows, RuleSet::TopDown, 20);
    project.rules.camera = camera;
    project.levels.edit(0).rooms.blocks.assign(halfScreens.begin(), halfScreens.end());
    return project;
}

/// Two screens side by side, with the edge between them locked from the right-hand one.
Project lockedRooms(CameraStyle camera, std::uint8_t event) {
    Project project = roomsOf({"##", "##"}, camera);
    Level& level = project.levels.edit(0);
    for (HalfScreen& block : level.rooms.blocks)
        if (block.at.x == 1) {
            block = {block.at, lockBit(Side::Left), event};
            level.events.emplace_back(EventAction{.event = 5, .block = {0, block.at.y}, .side = Side::Right});
        }
    return project;
}

void addTrigger(Project& project, PixelRect bounds, std::uint8_t event) {
    project.levels.edit(0).objects.append({.kind = ObjectKind::Trigger, .bounds = bounds, .event = event});
}

TEST(Cameras, CentredIsThePlayerLessHalfAScreenHeldInsideTheLevel) {
    Game game(roomsOf({"##", "##", "##", "##"}, CameraStyle::Centred), PixelPos{30, 30});
    const auto centred = [](const Game& now) {
        return now.view() == PixelRect{0, 0, 321, 201}.nearest(now.playerBody().centre() - PixelPos{160, 100});
    };
    EXPECT_THAT(game.watch("250 right+down, 100 right, 100 left+up", centred), Each(true));
}

TEST(Cameras, TheDeadZoneIgnoresSmallMovesAndAnOrdinaryJump) {
    Game game(playground(plain({80, 40}, 25)), PixelPos{600, 400});
    const PixelPos start = game.view();
    EXPECT_THAT(game.watch("8 right, 14 left, 60 jump", std::mem_fn(&Game::view)), Each(start));
    EXPECT_GT(game.play("60 right").view().x, start.x + 64);
}

TEST(Cameras, ThePageCameraWaitsUntilHeIsPastItsFourteenthColumn) {
    Project project = playground(plain({80, 15}, 12));
    project.rules.camera = CameraStyle::Page;
    Game game(project, PixelPos{600, 192});
    const Camera start = game.state().camera;
    while (game.state().camera == start && game.frame() < 100)
        game.play("1 right");
    EXPECT_EQ(game.playerBody().x / 16 - start.origin.x, 15);
}

TEST(Cameras, FlipScreenMovesByWholeScreens) {
    Game game(roomsOf({"###", "###"}, CameraStyle::FlipScreen), PixelPos{30, 30});
    std::vector<int> views = game.watch("350 right", viewX);
    views.erase(std::unique(views.begin(), views.end()), views.end());
    EXPECT_THAT(views, testing::ElementsAre(0, 320, 640));
}

class AnyCamera : public testing::TestWithParam<CameraStyle> {};

TEST_P(AnyCamera, HoldsALevelSmallerThanTheScreenStillInItsMiddle) {
    Project project = playground(plain({10, 5}, 4));
    project.rules.camera = GetParam();
    EXPECT_THAT(Game(project).watch("60 right+jump, 60 left", std::mem_fn(&Game::view)), Each(PixelPos{-80, -60}));
}

TEST_P(AnyCamera, DoesNotWobbleInAShaftOneScreenWide) {
    Game game(roomsOf(TextGrid(6, ".#."), GetParam()), PixelPos{480, 30});
    EXPECT_THAT(game.watch("100 right+down, 160 left+down, 100 right+up", viewX), Each(320));
}

TEST_P(AnyCamera, FindsItsWayFromAHallDownAShaftAndIntoAnother) {
    for (const int column : {330, 480, 630}) {
        Game game(roomsOf({"###", "###", ".#.", ".#.", "##.", "##."}, GetParam()), PixelPos{column, 60});
        const std::vector<bool> seen = game.watch("190 down, 180 left", inSight);
        EXPECT_LE(std::ranges::count(seen, false), GetParam() == CameraStyle::FlipScreen ? 1 : 0) << column;
    }
}

TEST_P(AnyCamera, DoesNotDipIntoAShaftThatHeOnlyWalksPast) {
    Game game(roomsOf({"###", "###", ".#.", ".#."}, GetParam()), PixelPos{30, 160});
    EXPECT_THAT(game.watch("340 right", [](const Game& now) { return now.view().y; }), Each(0));
    EXPECT_EQ(game.view().x, 640);
}

TEST_P(AnyCamera, StopsAtALockEvenWhenThePlayerDoesNot) {
    Game game(lockedRooms(GetParam(), 0), PixelPos{30, 100});
    EXPECT_THAT(game.watch("200 right", viewX), Each(0));
    EXPECT_GT(game.feet().x, 500);
}

TEST_P(AnyCamera, UnlocksAnEdgeByPushingAtIt) {
    Game game(lockedRooms(GetParam(), 5), PixelPos{30, 100});
    EXPECT_FALSE(game.play("20 right").state().fired.has(5));
    EXPECT_EQ(game.play("220 right").view().x, 320);
}

TEST_P(AnyCamera, UnlocksAnEdgeByATrigger) {
    Project project = lockedRooms(GetParam(), 0);
    addTrigger(project, {300, 0, 10, 200}, 5);
    Game game(project, PixelPos{30, 100});
    EXPECT_THAT(game.watch("95 right", viewX), Each(0));
    EXPECT_EQ(game.play("150 right").view().x, 320);
}

INSTANTIATE_TEST_SUITE_P(Cameras, AnyCamera, testing::ValuesIn(allCameras),
                         [](const auto& camera) { return std::to_string(camera.index); });

TEST(Pans, GoOutHoldAndComeBackOnceWhileThePlayerWaits) {
    Project project = roomsOf({"###", "###"}, CameraStyle::Centred);
    project.levels.edit(0).events = {
        EventAction{.event = 2, .kind = EventAction::Kind::Pan, .to = {700, 100}, .holdFrames = 30}};
    addTrigger(project, {60, 0, 10, 200}, 2);
    Game game(project, PixelPos{30, 100});
    game.play("1 right").holdWhile("run", "right");
    const PixelPos feet = game.feet();

    std::vector<int> views;
    while (game.playerAction() == "wait" && views.size() < 1000)
        views.push_back(viewX(game.play("1 left")));
    EXPECT_NEAR(std::ranges::count(views, 540), 30, 2);
    EXPECT_EQ(views.back(), 0);
    EXPECT_EQ(game.feet(), feet);
    EXPECT_EQ(game.play("30 left, 30 right").playerAction(), "run");
}

TEST(Pans, StopAtALock) {
    Project project = lockedRooms(CameraStyle::Centred, 0);
    project.levels.edit(0).events = {EventAction{.event = 2, .kind = EventAction::Kind::Pan, .to = {600, 100}}};
    addTrigger(project, {0, 0, 60, 200}, 2);
    EXPECT_THAT(Game(project, PixelPos{30, 100}).watch("100 none", viewX), Each(0));
}

} // namespace
} // namespace scrollwork::test
