#include "tests/proof/proving.h"

namespace scrollwork::test {
namespace {

TextGrid ledgeOf(int height) {
    TextGrid rows = plain({10, height + 4}, height + 3);
    fill(rows, {6, 3, 4, height}, '#');
    rows[height + 2][1] = 'S';
    rows[2][9] = 'E';
    return rows;
}

/// The classic player starts in row 12, on the left.
TextGrid classicCliff(int height) {
    TextGrid rows = plain({20, 15}, 13, '=');
    fill(rows, {10, 13 - height, 10, height}, '#');
    fill(rows, {10, 13 - height, 10, 1}, '=');
    rows[11 - height][17] = 'X';
    return rows;
}

/// Two ledges with a gap between them, high above the bottom. He starts on the left one, or above it on a bridge that
/// takes him to the right one.
Project classicGap(int width, bool leftward) {
    const int row = leftward ? 24 : 13;
    TextGrid rows = plain({width + 22, row + 16}, row + 15, '=');
    fill(rows, {0, row, 8, 1}, '=');
    fill(rows, {8 + width, row, 14, 1}, '=');
    if (leftward)
        fill(rows, {0, 13, width + 15, 1}, '=');
    rows[row - 1][leftward ? 3 : width + 16] = 'X';
    return playground(rows, RuleSet::Classic);
}

TEST(PlatformerLimits, TheWidestGapIsSevenTiles) {
    EXPECT_EQ(verdictOn(gapOf(7)), "route");
    EXPECT_EQ(verdictOn(gapOf(8)), "no-route");
}

TEST(PlatformerLimits, TheWidestBedOfSpikesIsFourTilesAndOfLavaFive) {
    EXPECT_EQ(verdictOn(gapOf(4, '^')), "route");
    EXPECT_EQ(verdictOn(gapOf(5, '^')), "no-route");
    EXPECT_EQ(verdictOn(gapOf(5, 'L')), "route");
    EXPECT_EQ(verdictOn(gapOf(6, 'L')), "no-route");
}

TEST(PlatformerLimits, ALedgeCanBeAsHighAsTheJumpAndNotATenthOfATileHigher) {
    Project project = playground(ledgeOf(4));
    project.rules.jumpHeight = 40;
    EXPECT_EQ(verdictOn(project), "route");
    project.rules.jumpHeight = 39;
    EXPECT_EQ(verdictOn(project), "no-route");
}

TEST(PlatformerLimits, TheWidestGapFollowsTheRulesAtAnyTileSize) {
    for (const int tileSize : {8, 20, 64}) {
        Project project = playground(gapOf(5), RuleSet::Platformer, tileSize);
        project.rules.coyoteFrames = 0;
        project.rules.jumpLength = 44;
        EXPECT_EQ(verdictOn(project), "route") << tileSize;
        project.rules.jumpLength = 39;
        EXPECT_EQ(verdictOn(project), "no-route") << tileSize;
    }
}

TEST(PlatformerLimits, AGapThatIsOnePixelTooWideHasNoRoute) {
    // The longest leap carries him 101 pixels, and seven tiles are 112.
    Project project = playground(gapOf(7));
    for (const int width : {10, 12}) {
        for (SpriteFrame& frame : project.spriteLists.edit(0).frames)
            frame = {Image({width, 22}, 99), frame.role, {0, 0, width, 22}};
        EXPECT_EQ(verdictOn(project), width == 12 ? "route" : "no-route");
    }
}

TEST(PlatformerLimits, TheFirstGapThatIsTooWideIsDecidedForOtherRulesAndTileSizes) {
    for (const int tileSize : {8, 16, 20, 32})
        for (const Rules& rules :
             {Rules{}, Rules{.runSpeed = 135, .jumpHeight = 27, .jumpLength = 53, .coyoteFrames = 8},
              Rules{.runSpeed = 62, .jumpLength = 48, .coyoteFrames = 10}}) {
            std::string verdict = "route";
            for (int width = 5; verdict == "route"; ++width) {
                Project project = playground(gapOf(width), RuleSet::Platformer, tileSize);
                project.rules = rules;
                verdict = verdictOn(project);
            }
            EXPECT_EQ(verdict, "no-route") << tileSize << ", " << rules.runSpeed;
        }
}

TEST(PlatformerLimits, ALowCeilingShortensAJump) {
    TextGrid rows = gapOf(6);
    fill(rows, {0, 0, 14, 4}, '#');
    EXPECT_EQ(verdictOn(rows), "no-route");
}

TEST(PlatformerLimits, AWalledInExitHasNoRoute) {
    EXPECT_EQ(verdictOn({"....###.", "....#E#.", "S...###.", "########"}), "no-route");
}

TEST(TopDownLimits, AnOpeningMustBeAsWideAsTheBody) {
    Project project = playground({"S.#..", "....E", "..#.."}, RuleSet::TopDown);
    for (const int side : {16, 17}) {
        for (SpriteFrame& frame : project.spriteLists.edit(0).frames)
            frame = {Image({side, side}, 99), frame.role, {0, 0, side, side}};
        EXPECT_EQ(verdictOn(project), side == 16 ? "route" : "no-route");
    }
}

TEST(TopDownLimits, WallsThatMeetAtACornerAndRowsOfHazardsLetNobodyThrough) {
    EXPECT_EQ(verdictOn({"S.#.", ".#..", "#..E"}, RuleSet::TopDown), "no-route");
    EXPECT_EQ(verdictOn({"S.^..", "..^..", "..^.E"}, RuleSet::TopDown), "no-route");
    EXPECT_EQ(verdictOn({"S..", "^^^", "..E"}, RuleSet::TopDown), "no-route");
    EXPECT_EQ(verdictOn({"S.^..", ".....", "..^.E"}, RuleSet::TopDown), "route");
}

TEST(ClassicLimits, ACliffOfSevenHasARouteAndOneOfNineHasNone) {
    for (const int rate : {24, 35, 70})
        for (const int height : {7, 9}) {
            Project project = playground(classicCliff(height), RuleSet::Classic);
            project.rules.classicRate = rate;
            EXPECT_EQ(verdictOn(project), height == 7 ? "route" : "no-route") << rate;
        }
}

TEST(ClassicLimits, AGapCanBeJumpedLeftwardOnly) {
    EXPECT_EQ(verdictOn(classicGap(11, true)), "route");
    EXPECT_EQ(verdictOn(classicGap(11, false)), "quirks");
    EXPECT_EQ(verdictOn(classicGap(7, false)), "route");
}

TEST(ClassicLimits, AGapThatCannotBeJumpedIsNotCalledImpossibleSinceKicksCrossIt) {
    Game game(classicGap(11, false));
    game.play("3 right, 20 none");
    for (int kick = 0; kick < 60 && !game.status().finished; ++kick)
        game.play("1 kick, 9 right");
    EXPECT_TRUE(game.status().finished);
}

} // namespace
} // namespace scrollwork::test
