#include "tests/core/proof/proving.h"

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

/// Two ledges with a gap between them, high above the bottom; the far one is `rise` tiles higher. He starts on the left
/// one, or high above it on a bridge that takes him to the right one.
Project classicGap(int width, bool leftward, int rise = 0) {
    const int near = leftward ? 31 : 13;
    const int far = near - rise;
    TextGrid rows = plain({width + 52, near + 16}, near + 15, '=');
    fill(rows, {0, leftward ? far : near, 8, 1}, '=');
    fill(rows, {8 + width, leftward ? near : far, 44, 1}, '=');
    if (leftward)
        fill(rows, {0, 13, width + 45, 1}, '=');
    rows[far - 1][leftward ? 1 : width + 46] = 'X';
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

TEST(ClassicLimits, AGapUpToAHighLedgeCanBeCrossedLeftwardOnly) {
    EXPECT_EQ(verdictOn(classicGap(6, false, 7)), "route");
    for (const int width : {8, 11}) {
        EXPECT_EQ(verdictOn(classicGap(width, true, 7)), "route");
        EXPECT_EQ(verdictOn(classicGap(width, false, 7)), "no-route");
    }
}

TEST(ClassicLimits, ALevelGapCanBeJumpedFartherLeftward) {
    EXPECT_EQ(verdictOn(classicGap(7, false)), "route");
    EXPECT_EQ(verdictOn(classicGap(8, false)), "quirks");
    EXPECT_EQ(verdictOn(classicGap(13, true)), "route");
    EXPECT_EQ(verdictOn(classicGap(20, false)), "no-route");
}

bool crossesByGliding(int width) {
    for (int glide = 20; glide < 40; ++glide) {
        Game game(classicGap(width, false));
        game.play("3 right, " + std::to_string(glide) + " right+shoot, 2 none, 1 jump, 16 right+jump, 200 right");
        if (game.status().finished)
            return true;
    }
    return false;
}

TEST(ClassicLimits, AGapThatCannotBeJumpedIsNotCalledImpossibleWhileAGlideCrossesIt) {
    EXPECT_TRUE(crossesByGliding(8));
    EXPECT_TRUE(crossesByGliding(17));
    EXPECT_EQ(verdictOn(classicGap(17, false)), "quirks");
    EXPECT_FALSE(crossesByGliding(20));
}

} // namespace
} // namespace scrollwork::test
