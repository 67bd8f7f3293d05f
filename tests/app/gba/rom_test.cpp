#include "core/storage/open.h"
#include "core/targets/target.h"
#include "core/video/renderer.h"
#include "tests/app/gba/noisy_art.h"
#include "tests/app/gba/side_by_side.h"
#include "tests/support/dos_files.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

TextGrid obstacleCourse(std::mt19937& random, CellSize size) {
    TextGrid rows = plain(size, size.height - 1);
    constexpr std::string_view things = "##==BBCCooOHIJ<>F^whK";
    for (int count = size.area() / 9; count > 0; --count)
        rows[between(random, 0, size.height - 2)][between(random, 0, size.width - 1)] =
            things[random() % things.size()];
    fill(rows, {size.width / 2 - 2, size.height / 2 - 2, 5, 4}, '.');
    rows[size.height / 2][size.width / 2] = 'S';
    return rows;
}

TEST(Rom, PlaysRandomKeysUnderEveryRuleSetCameraAndTileSize) {
    std::mt19937 random(1);
    int round = 0;
    for (const int tileSize : {8, 16})
        for (const RuleSet set : {RuleSet::Platformer, RuleSet::TopDown, RuleSet::Classic})
            for (int twice = 0; twice < 2; ++twice, ++round) {
                SCOPED_TRACE(round);
                Project project =
                    noisyPlayground(obstacleCourse(random, {800 / tileSize, 480 / tileSize}), set, tileSize);
                project.rules.camera = CameraStyle((round + round / 4) % 4);
                project.rules.classicRate = twice == 1 ? 70 : tileSize == 8 ? 24 : 35;
                scatter(random, project.levels.edit(0).layers[1], 7);
                scatter(random, addLayer(project, Depth::Behind, {between(random, -50, 200), between(random, 0, 99)}),
                        5);
                expectSamePlay(project, randomInputs(random, 250));
            }
}

TEST(Rom, RunsAFullLevelThatWouldNotFitInWorkRam) {
    std::mt19937 random(2);
    TextGrid rows = plain({240, 200}, 199);
    rows[0][0] = 'S';
    rows[198][238] = 'X';
    Project project = noisyPlayground(rows, RuleSet::TopDown);
    project.rules.runSpeed = 200;
    for (Layer& layer : project.levels.edit(0).layers)
        scatter(random, layer, 2, 18);
    static_assert(2 * 16 * 40 * gba::expandedEntries * sizeof(gba::MapEntry) > gba::workRamBytes);

    bool finished = false;
    expectSamePlay(project, inputsOf("900 right+down, 150 right"), 0,
                   [&](const PlaySession& session) { finished = session.status().finished; });
    EXPECT_TRUE(finished);
}

TEST(Rom, KeepsUpWithThousandsOfDestroyedBlocks) {
    TextGrid rows(24, std::string(50, 'o'));
    rows[0][0] = 'S';
    Project project = noisyPlayground(rows, RuleSet::TopDown, 8);
    project.rules.runSpeed = 200;
    project.rules.blockCapacity = 4000;
    project.spriteLists.edit(0).frames[0] = {Image({24, 24}, 9), Role::Stand};
    project.libraries.edit(0).tiles[playCell('o').tile()].leaves = playCell('o').tile();

    std::string script;
    for (int lap = 0; lap < 3; ++lap)
        script += "145 right, 12 down, 145 left, 12 down,";
    int destroyed = 0;
    expectSamePlay(project, inputsOf(script + "60 up"), 0,
                   [&](const PlaySession& session) { destroyed = session.status().blocksUsed; });
    EXPECT_GT(destroyed, 3500);
}

TEST(Rom, KeepsUpWithAsManyEnemiesAsCanBeAbout) {
    TextGrid rows = plain({40, 10}, 9);
    for (const int y : {2, 4, 6}) {
        fill(rows, {0, y, 16, 1}, '#');
        fill(rows, {1, y - 1, 12, 1}, y == 4 ? 'h' : 'w');
    }
    rows[8][7] = 'S';
    expectSamePlay(noisyPlayground(rows), inputsOf("100 shoot, 100 right+shoot"));
}

TEST(Rom, KeepsUpWithAsManyObjectsAsCheckAllows) {
    TextGrid rows = plain({240, 10}, 9);
    fill(rows, {0, 2, 240, 1}, '#');
    fill(rows, {0, 1, 100, 1}, 'w');
    fill(rows, {30, 4, 100, 1}, 'K');
    rows[8][7] = 'S';
    const Project project = noisyPlayground(rows);
    ASSERT_THAT(check(project, Target::Gba).problems, testing::IsEmpty());
    expectSamePlay(project, inputsOf("200 right+shoot"));
}

TEST(Rom, KeepsUpWithAsLargeAPlayerAsCheckAllows) {
    for (const auto& [air, largest] : {std::pair{'o', 48}, {'.', 120}}) {
        TextGrid rows(20, std::string(70, air));
        rows[19] = std::string(70, '#');
        rows[18][1] = 'S';
        Project project = noisyPlayground(rows, RuleSet::Platformer, 8);
        project.rules.blockCapacity = 4000;
        project.spriteLists.edit(0).frames[0] = {Image({largest, largest}, 9), Role::Stand};
        EXPECT_THAT(check(project, Target::Gba).problems, testing::IsEmpty());
        expectSamePlay(project, inputsOf("40 right, 30 right+jump, 40 right"));

        project.spriteLists.edit(0).frames[0] = {Image({largest + 1, largest + 1}, 9), Role::Stand};
        EXPECT_THAT(check(project, Target::Gba).problems.at(0).message, testing::HasSubstr("may slow down"));
    }
}

TEST(Rom, LeavesOutTheSameSpritesAsThePreviewWhenThereAreTooMany) {
    std::mt19937 random(3);
    TextGrid rows = plain({30, 10}, 9);
    fill(rows, {0, 4, 15, 1}, 'K');
    fill(rows, {0, 8, 15, 1}, 'K');
    rows[8][1] = 'S';
    Project project = noisyPlayground(rows);
    // Large frames of noise also leave no slot free while the next frame's subsprites are loaded.
    for (SpriteFrame& frame : project.spriteLists.edit(0).frames)
        if (frame.role == Role::Checkpoint)
            frame.pixels = noise(random, {96, 20});
        else if (frame.role == Role::Run)
            frame.pixels = noise(random, {144, 128});

    Renderer renderer(project);
    renderer.draw(Game(project).scene());
    ASSERT_GT(renderer.halfScreens()->work().missingObjects, 0);
    const Comparison result = playSideBySide(romOf(project), project, inputsOf("10 none, 80 right, 30 left"));
    EXPECT_EQ(result.wrongFrames, 0) << result.firstWrongFrame;
    EXPECT_GT(result.frames, 100);
}

TEST(Rom, RemembersDestroyedBlocksAcrossWarpsBetweenLevels) {
    Project project = noisyPlayground({"...............", "....S.ooCo.....", "###############"});
    const LevelId first = project.levels[0].id;
    const LevelId second = addLevel(project, {"...............", "S....oo........", "###############"});
    project.levels.edit(first).objects.append({ObjectKind::Warp, {208, 16, 16, 16}, "", false, second, {24, 32}});
    project.levels.edit(second).objects.append({ObjectKind::Warp, {208, 16, 16, 16}, "", false, first, {24, 32}});
    project.levels.move(second, 0);

    int spawnCount = 0;
    expectSamePlay(project, inputsOf("400 right+shoot"), 1,
                   [&](const PlaySession& session) { spawnCount = session.state().spawnCount; });
    EXPECT_GE(spawnCount, 4);
}

TEST(Rom, ShowsNothingOutsideTheRoomsButStillCollidesThere) {
    std::mt19937 random(4);
    TextGrid rows = plain({70, 14}, 12);
    rows[11][5] = 'S';
    rows[11][50] = '#';
    Project project = noisyPlayground(rows);
    Level& level = project.levels.edit(0);
    level.rooms = {.origin = {32, 48},
                   .blocks = {HalfScreen{{0, 0}}, HalfScreen{{0, 1}}, HalfScreen{{1, 0}}, HalfScreen{{1, 1}}}};
    scatter(random, level.layers[1], 4);
    scatter(random, addLayer(project, Depth::Behind, {50, 50}), 3);

    int right = 0;
    expectSamePlay(project, inputsOf("400 right"), 0,
                   [&](const PlaySession& session) { right = session.playerBody().right(); });
    EXPECT_EQ(right, 50 * 16);
}

TEST(Rom, JoinsEightLayersWithTheirAnimationsAndRemains) {
    std::mt19937 random(5);
    Project project = noisyPlayground(obstacleCourse(random, {24, 12}));
    project.levels.edit(0).backdrop = 77;
    std::vector<Tile>& tiles = project.libraries.edit(0).tiles;
    tiles[firstScenery].animation = {{firstScenery, 100}, {firstScenery + 5, 0}, {firstScenery + 6, 50}};
    tiles[firstScenery + 1].animation = {{firstScenery + 7, 70}, {999, 30}};
    scatter(random, project.levels.edit(0).layers[1], 9, 2);
    for (const Depth depth : {Depth::Behind, Depth::Front, Depth::Behind, Depth::Unseen, Depth::Behind, Depth::Front})
        scatter(random, addLayer(project, depth), 9, 2);
    expectSamePlay(project, randomInputs(random, 300));
}

TEST(Rom, DrawsIndex0WhereALibraryHasAnotherTransparentIndexOrNone) {
    std::mt19937 random(6);
    Project project = noisyPlayground({"S...o....", "#########"});
    Library other = project.libraries[0];
    other.transparent = 5;
    project.libraries.edit(0).transparent.reset();
    project.levels.edit(0).layers[1].library = add(project, other);
    scatter(random, project.levels.edit(0).layers[1], 2);
    expectSamePlay(project, inputsOf("30 right"));
    project.levels.edit(0).backdrop = 200;
    expectSamePlay(project, inputsOf("30 right"));
}

TEST(Rom, PlaysAnEmptyLevelWithTheStandIns) {
    std::mt19937 random(7);
    for (const RuleSet set : {RuleSet::Platformer, RuleSet::TopDown, RuleSet::Classic}) {
        Project project = projectOf(TextGrid(20, std::string(30, '.')));
        project.rules.set = set;
        expectSamePlay(project, randomInputs(random, 150));
    }
}

TEST(Rom, PlaysADosGame) {
    std::mt19937 random(8);
    const ScratchFolder folder(syntheticDosGame());
    expectSamePlay(openFile(folder / "GAME.DAT").project, randomInputs(random, 200));
}

TEST(Rom, BeginsAgainAtStartOnceTheGameIsFinished) {
    Emulator emulator(romOf(noisyPlayground({"SoX", "###"})));
    const auto run = [&](int frames, Input input, bool start) {
        while (frames-- > 0)
            emulator.runFrame(input, start);
    };
    run(20, {}, true);
    const std::vector<std::uint32_t> opening = emulator.screen();
    ASSERT_GT(emulator.gauges().shownFrame, 5);
    run(60, Input::of(Key::Right), false);
    EXPECT_NE(emulator.screen(), opening);
    run(20, {}, true);
    EXPECT_EQ(emulator.screen(), opening);
}

} // namespace
} // namespace scrollwork::test
