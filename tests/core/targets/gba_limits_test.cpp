#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/app/gba/noisy_art.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Empty if the export goes through.
std::string refusalOf(const Project& project) {
    const Build result = build(project, ExportTarget::Gba);
    EXPECT_EQ(result.report.problems, check(project, Target::Gba).problems);
    EXPECT_EQ(result.files.empty(), result.report.hasErrors());
    return result.report.hasErrors() ? result.report.problems.front().message : "";
}

/// Two layers with `count` different 8-pixel tiles between them.
Project projectWithTiles(int count) {
    std::mt19937 random(1);
    Project project = noisyPlayground(TextGrid(40, std::string(30, '.')), RuleSet::Platformer, 8);
    project.libraries.edit(0).tiles.clear();
    for (int tile = 0; tile < count; ++tile) {
        project.libraries.edit(0).tiles.push_back({.pixels = noise(random, {8, 8}, 0, 255)});
        project.levels.edit(0).layers[tile % 2].cells.set({tile % 30, tile / 30}, Cell(tile));
    }
    return project;
}

TEST(GbaLimits, TwoLayersHold896TilesWithTheBlankOne) {
    EXPECT_EQ(refusalOf(projectWithTiles(895)), "");
    EXPECT_THAT(refusalOf(projectWithTiles(896)),
                AllOf(HasSubstr("Level \"Level\" needs 897 hardware tiles"), HasSubstr("only 896")));
}

TEST(GbaLimits, ALevelOverBudgetIsToldWhatWouldHelpAndHasNoRomMeter) {
    const Report report = check(projectWithTiles(896), Target::Gba);
    EXPECT_THAT(report.problems.at(0).message, HasSubstr("One layer fewer makes room for 64 more."));
    EXPECT_THAT(report.budgets, testing::Not(testing::Contains(testing::Field(&Budget::name, "ROM KiB"))));
}

TEST(GbaLimits, TheMetatileMeterShowsTheHardLimit) {
    EXPECT_THAT(
        check(projectWithTiles(4), Target::Gba).budgets,
        testing::Contains(AllOf(testing::Field(&Budget::name, "Metatiles"), testing::Field(&Budget::limit, 65536))));
}

TEST(GbaLimits, TooManyAnimatedTilesOverrunTheVerticalBlank) {
    Project project = projectWithTiles(600);
    for (int tile = 0; tile < 600; ++tile)
        project.libraries.edit(0).tiles[tile].animation = {{tile}, {(tile + 1) % 600}};
    EXPECT_THAT(refusalOf(project), AllOf(HasSubstr("vertical blank"), HasSubstr("animates 600 hardware tiles")));
}

TEST(GbaLimits, FiveLayersAreRefusedOnlyWhenNoneCanBeJoined) {
    std::mt19937 random(2);
    Project project = noisyPlayground({"S...", "####"});
    for (const int speed : {10, 20, 30, 40})
        scatter(random, addLayer(project, Depth::Behind, {speed, 100}), 1);
    EXPECT_THAT(refusalOf(project), HasSubstr("Level \"Level\" needs 5 layers"));
    project.levels.edit(0).layers.back().parallax.across = 30;
    EXPECT_EQ(refusalOf(project), "");
}

TEST(GbaLimits, JoinedAnimationsMustComeRoundTogether) {
    std::mt19937 random(3);
    Project project = noisyPlayground({"#"});
    project.libraries.edit(0).tiles[0].animation = {{0, 500}, {1, 509}};
    project.libraries.edit(0).tiles[firstScenery].animation = {{2, 500}, {3, 513}};
    for (int layer = 0; layer < 4; ++layer)
        scatter(random, addLayer(project, Depth::Behind), 1, 1);
    EXPECT_THAT(refusalOf(project), HasSubstr("take too long to repeat"));
}

TEST(GbaLimits, TilesMustBe8Or16Pixels) {
    EXPECT_THAT(refusalOf(openSample(Sample::Garden)), HasSubstr("tiles are 20 pixels"));
}

TEST(GbaLimits, TheLargestLevelNeedsRooms) {
    Project project = noisyPlayground({"S", "#"});
    for (Layer& layer : project.levels.edit(0).layers)
        layer.cells = layer.cells.copied({0, 0, maxLevelSide, maxLevelSide});
    EXPECT_THAT(refusalOf(project), HasSubstr("Level \"Level\" covers 224680 half-screens"));
    project.levels.edit(0).rooms.blocks = {HalfScreen{{0, 0}}, HalfScreen{{0, 1}}};
    EXPECT_EQ(refusalOf(project), "");
}

TEST(GbaLimits, WarnsWhenAll256ColoursAreDrawnAndDiffer) {
    Project project = projectWithTiles(100);
    project.libraries.edit(0).transparent.reset();
    for (int index = 0; index < paletteSize; ++index)
        project.palettes.edit(0).colours[index] = {std::uint8_t(index << 3), std::uint8_t(index & 0xe0), 0};
    const auto warnings = [&] {
        return std::ranges::count_if(check(project, Target::Gba).problems, [](const Problem& problem) {
            return problem.message.ends_with("nearest other one.");
        });
    };
    EXPECT_EQ(warnings(), 1);
    project.palettes.edit(0).colours[9] = project.palettes[0].colours[8];
    EXPECT_EQ(warnings(), 0);
}

} // namespace
} // namespace scrollwork::test
