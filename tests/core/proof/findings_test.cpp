#include "tests/core/proof/proving.h"

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

TextGrid pitOf(int depth, const std::string& bottom = "..") {
    TextGrid rows{".......", "S.....E"};
    rows.insert(rows.end(), depth - 1, "##..###");
    rows.push_back("##" + bottom + "###");
    rows.emplace_back("#######");
    return rows;
}

TEST(Findings, NoRouteShowsTheNearestPoint) {
    EXPECT_EQ(proved(playground({"....#...", "S...#..E", "########"})).nearest.value_or(CellPos{}).x, 3);
}

TEST(Findings, CollectablesAndExitsOutOfReachAreListed) {
    const Proof proof = proved(playground({"..o..#o.", "S...E#.X", "########"}));
    EXPECT_THAT(proof.missed, ElementsAre(Missed{{7, 1, 1, 1}, true, true}, Missed{{6, 0, 1, 1}, false, true}));
}

TEST(Findings, APitTooDeepToLeaveIsATrap) {
    EXPECT_THAT(proved(playground(pitOf(4))).traps, ElementsAre(UnorderedElementsAre(CellPos{2, 5}, CellPos{3, 5})));
    EXPECT_THAT(proved(playground(pitOf(3))).traps, IsEmpty());
}

TEST(Findings, APitToDieInIsNoTrap) {
    EXPECT_THAT(proved(playground(pitOf(6, ".^"))).traps, IsEmpty());
    EXPECT_THAT(proved(playground(pitOf(6, ".w"))).traps, IsEmpty());
}

TEST(Findings, OneWayDoorsMakeATrapFromAbove) {
    EXPECT_THAT(proved(playground({"E.S.]..", "####]##"}, RuleSet::TopDown)).traps, SizeIs(1));
}

TEST(Findings, AJumpIsTightOnlyWhenItMustBeLeftToTheLastMoment) {
    EXPECT_THAT(proved(playground(gapOf(7))).tightJumps, SizeIs(1));
    EXPECT_THAT(proved(playground(gapOf(6))).tightJumps, IsEmpty());

    TextGrid cornerShift = gapOf(7);
    cornerShift[3][7] = '=';
    EXPECT_THAT(proved(playground(cornerShift)).tightJumps, IsEmpty());
}

TEST(Findings, EachKindIsOneWarningWithItsFirstPlace) {
    const Project project = playground({"....#oo", "S..E#..", "#######"});
    const std::vector<Problem> problems = findingsOf(proved(project), project.levels[0], 16);
    ASSERT_THAT(problems, SizeIs(1));
    EXPECT_THAT(problems[0].message, testing::HasSubstr("2 collectables out of reach"));
    EXPECT_EQ(problems[0].place.cell, (CellPos{5, 0}));
}

TEST(Findings, TheVerdictSaysWhereALevelWithoutAStartBegins) {
    const auto explanationOn = [](const Project& project) { return explanationOf(proved(project), project.rules); };
    EXPECT_THAT(explanationOn(playground({"....", "...E", "####"})), testing::ContainsRegex("no start object.*row 1"));
    EXPECT_THAT(explanationOn(playground({"....", "S..E", "####"})), testing::Not(testing::HasSubstr("start")));
}

TEST(PlaysAlike, OnlyEditsThatPlayCanFeelCallForANewProof) {
    Project before = playground(gapOf(3));
    const LevelId first = before.levels[0].id;
    const LevelId second = addLevel(before, gapOf(2));

    Project renamed = before;
    renamed.levels.edit(0).name = "Other";
    renamed.levels.edit(0).layers[0].hidden = true;
    EXPECT_TRUE(playsAlike(before, renamed, first));

    Project painted = before;
    setCell(painted, {5, 6}, '#');
    EXPECT_FALSE(playsAlike(before, painted, first));
    EXPECT_TRUE(playsAlike(before, painted, second));

    Project tuned = before;
    ++tuned.rules.jumpHeight;
    EXPECT_FALSE(playsAlike(before, tuned, second));

    Project softened = before;
    softened.libraries.edit(0).tiles[0].attributes = 0;
    EXPECT_FALSE(playsAlike(before, softened, second));
}

} // namespace
} // namespace scrollwork::test
