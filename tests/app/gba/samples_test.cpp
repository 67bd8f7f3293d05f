#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/app/gba/side_by_side.h"
#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

TEST(EmberRom, ShowsWhatThePreviewShowsThroughTheWholeGame) {
    const Project ember = openSample(Sample::Ember);
    std::vector<Input> inputs = replayNamed("ember-1-secret");
    for (const std::vector<Input>& more : {replayNamed("ember-2"), inputsOf("10 none")})
        inputs.insert(inputs.end(), more.begin(), more.end());

    // The first shaft's left edge is locked, and the hall begins with a wall to dig through.
    constexpr int shaftLeft = 480;
    constexpr CellPos dugCell{46, 37};
    int framesHeldByLock = 0;
    int visitsToTheHole = 0;
    bool holeWasUnloaded = true;
    bool sawSecret = false;
    bool panned = false;
    bool finished = false;
    const Comparison result = expectSamePlay(ember, inputs, 0, [&](const PlaySession& session) {
        finished = session.status().finished;
        if (session.level() != ember.levels[0].id)
            return;
        const game::State& state = session.state();
        const PixelRect view = PixelRect::at(state.camera.view(16), gbaScreen);
        const bool besideSecret = view.y > 160 && view.y < 320;
        framesHeldByLock += besideSecret && view.x == shaftLeft && session.playerBody().x < shaftLeft + 60;
        sawSecret |= besideSecret && view.right() <= shaftLeft;
        panned |= state.pan.phase == game::Pan::Phase::Hold;
        holeWasUnloaded |= view.x > cornerOf(dugCell, 16).x + 2 * gbaScreen.width;
        if (view.contains(cornerOf(dugCell, 16)) && state.destroyed.damage(dugCell) > 0)
            visitsToTheHole += std::exchange(holeWasUnloaded, false);
    });
    EXPECT_GE(result.frames, 3000);
    EXPECT_GT(framesHeldByLock, 10);
    EXPECT_TRUE(sawSecret);
    EXPECT_TRUE(panned);
    EXPECT_EQ(visitsToTheHole, 2);
    EXPECT_TRUE(finished);
}

TEST(EmberRom, ReloadsTwoLayersIn22PercentOfTheBlankAsTheMeterSays) {
    const Project ember = openSample(Sample::Ember);
    std::vector<Input> inputs = replayNamed("ember-1");
    inputs.resize(600);
    const Comparison result = expectSamePlay(ember, inputs);
    ASSERT_EQ(result.most(&gba::Gauges::halfScreens), 12);
    EXPECT_LE(result.most(&gba::Gauges::reloadCycles), gba::blankCycles * 22 / 100);

    const int measured = result.most(&gba::Gauges::blankCycles);
    EXPECT_NEAR(budgetOf(check(ember, Target::Gba), "Vertical blank cycles", ember.levels[0].id), measured,
                measured * 0.03);
}

TEST(EmberRom, FailsTheComparisonWhenOnePixelOrOneRuleIsWrong) {
    const Project ember = openSample(Sample::Ember);
    const std::vector<Input> inputs = inputsOf("5 none, 40 right");
    ASSERT_EQ(playSideBySide(romOf(ember), ember, inputs).wrongFrames, 0);

    Project blemished = ember;
    const int floorTile = ember.levels[0].layers[1].cells.at({5, 8}).tile();
    blemished.libraries.edit(0).tiles[floorTile].pixels.edit().set({8, 8}, 255);
    EXPECT_EQ(playSideBySide(romOf(blemished), ember, inputs).firstWrongFrame, 0);

    Project hasty = ember;
    hasty.rules.runSpeed += 5;
    EXPECT_GT(playSideBySide(romOf(hasty), ember, inputs).firstWrongFrame, 5);
}

TEST(LanternRom, ShowsWhatThePreviewShowsInEachLevel) {
    const Project lantern = openSample(Sample::Lantern);
    const Report report = check(lantern, Target::Gba);
    for (int level = 0; level < lantern.levels.size(); ++level) {
        std::vector<Input> inputs = replayNamed("lantern-" + std::to_string(level + 1));
        inputs.resize(900);
        const int measured = expectSamePlay(lantern, inputs, level).most(&gba::Gauges::blankCycles);
        EXPECT_NEAR(budgetOf(report, "Vertical blank cycles", lantern.levels[level].id), measured, measured * 0.03);
    }
}

} // namespace
} // namespace scrollwork::test
