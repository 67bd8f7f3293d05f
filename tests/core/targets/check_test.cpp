#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/support/file_checks.h"
#include "tests/support/playground.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(Check, ASoundProjectHasNoProblems) {
    EXPECT_THAT(check(projectOf({"12", ".z"}), Target::Free).problems, IsEmpty());
}

TEST(Check, CellsPastTheLibraryAreOneProblemWithACount) {
    Project project = projectOf({std::string(40, '1') + "zz", std::string(41, '.') + "y"});
    project.libraries.edit(0).tiles.resize(34);
    const Report report = check(project, Target::Free);
    ASSERT_EQ(report.problems.size(), 1);
    EXPECT_THAT(report.problems[0].message, HasSubstr("3 cells"));
    EXPECT_EQ(report.problems[0].place, (Place{project.levels[0].id, 0, CellPos{40, 0}}));
}

TEST(Check, FindsWarpsAndAnimationsThatLeadNowhere) {
    Project project = projectOf({"12"});
    project.levels.edit(0).objects = {{.kind = ObjectKind::Warp, .bounds = {0, 0, 16, 16}, .to = {8, 16}},
                                      {.kind = ObjectKind::Warp, .bounds = {0, 0, 16, 16}, .to = {80, 0}},
                                      {.kind = ObjectKind::Warp, .bounds = {90, 0, 16, 16}, .toLevel = {77}}};
    project.libraries.edit(0).tiles[2].animation = {{36}};
    const std::string messages = messagesOf(check(project, Target::Free).problems);
    for (const char* expected : {"2 warps", "1 object outside", "1 reference"})
        EXPECT_THAT(messages, HasSubstr(expected));
}

TEST(Check, CountsWhatPlayMustRemember) {
    Project project = projectOf({"111"});
    project.attributes.edit()[4].behaviour = Behaviour::Collectable;
    project.libraries.edit(0).tiles[1].attributes = attributeBit(4);
    project.rules.blockCapacity = 2;
    const Report report = check(project, Target::Free);
    EXPECT_EQ(report.budgets.at(0).used, 3);
    EXPECT_EQ(report.problems.size(), 1);
}

TEST(Check, TheClassicTrapsCountOnlyUnderTheClassicRules) {
    Project project = projectOf({"....2", "11212"});
    project.libraries.edit(0).tiles[1].attributes = solidTop;
    project.libraries.edit(0).tiles[2].attributes = solidSides;
    project.levels.edit(0).objects = {{ObjectKind::Start, {64, 0, 16, 16}}};
    EXPECT_THAT(check(project, Target::Free).problems, IsEmpty());

    project.rules.set = RuleSet::Classic;
    const Report report = check(project, Target::Free);
    ASSERT_EQ(report.problems.size(), 2);
    EXPECT_THAT(report.problems[1].message, HasSubstr("1 floor cell "));
    EXPECT_EQ(report.problems[1].place.cell, (CellPos{2, 1}));
    EXPECT_THAT(report.problems[0].message, HasSubstr("inside a wall"));
}

TEST(Check, ADosLevelMustLeaveRoomAtTheGamesOwnStart) {
    Project project = projectOf(TextGrid(15, "..2"));
    project.target = Target::Dos;
    project.rules.set = RuleSet::Classic;
    project.libraries.edit(0).tiles[2].attributes = solidSides;
    project.levels.edit(0).objects = {{ObjectKind::Start, {0, 0, 16, 16}}};
    EXPECT_THAT(messagesOf(check(project, Target::Dos).problems), HasSubstr("fixed start point inside a wall"));
}

TEST(Check, SolidFloorsAreOneWarningForDosWhateverTheRules) {
    Project project = projectOf({".....", ".213."});
    project.rules.set = RuleSet::Platformer;
    std::vector<Tile>& tiles = project.libraries.edit(0).tiles;
    tiles[1].attributes = solidTop;
    tiles[2].attributes = solidTop | solidLeft;
    tiles[3].attributes = solidTop | solidRight;
    EXPECT_THAT(messagesOf(check(project, Target::Dos).problems), testing::Not(HasSubstr("floor cell")))
        << "the ledge's ends face open air";

    project.libraries.edit(0).tiles[1].attributes = solidSides;
    add(project, project.levels[0]);
    for (const Report& report : {check(project, Target::Dos), build(project, ExportTarget::Dos).report})
        EXPECT_THAT(messagesOf(report.problems), HasSubstr("2 floor cells with solid sides. Untick Left and Right"));
}

/// Two blocks of 4 x 2 cells, side by side or one above the other, with a lock between them.
Project lockedRooms(const TextGrid& rows, RuleSet set = RuleSet::Platformer) {
    Project project = playground(rows, set);
    project.screen = {64, 64};
    const bool stacked = rows.size() == 4;
    project.levels.edit(0).rooms.blocks = {HalfScreen{{0, 0}, lockBit(stacked ? Side::Down : Side::Right)},
                                           HalfScreen{stacked ? BlockPos{0, 1} : BlockPos{1, 0}}};
    return project;
}

bool warnsOfALock(const Project& project) {
    return messagesOf(check(project, Target::Free).problems).find("1 camera lock with no wall") != std::string::npos;
}

TEST(Check, ALockThatThePlayerCanPassIsAWarning) {
    EXPECT_TRUE(warnsOfALock(lockedRooms({"........", "########"})));
    EXPECT_TRUE(warnsOfALock(lockedRooms({"...#....", ".....#.."}))) << "a winding way";
    EXPECT_TRUE(warnsOfALock(lockedRooms({"....F...", "########"}))) << "a false wall";
    EXPECT_TRUE(warnsOfALock(lockedRooms({"....", "....", "====", "...."}))) << "up through planks";
}

TEST(Check, ALockIsSoundWithAWallNearItOrAnEventThatOpensIt) {
    EXPECT_FALSE(warnsOfALock(lockedRooms({"....#...", "########"})));
    EXPECT_FALSE(warnsOfALock(lockedRooms({".....#..", ".....#.."})));
    EXPECT_FALSE(warnsOfALock(lockedRooms({"....", "....", "####", "...."})));
    EXPECT_FALSE(warnsOfALock(lockedRooms({"........", "========"}, RuleSet::Classic))) << "it has no rooms";

    Project opened = lockedRooms({"........", "########"});
    opened.levels.edit(0).events = {EventAction{.block = {1, 0}, .side = Side::Left}};
    EXPECT_FALSE(warnsOfALock(opened));
}

TEST(Check, TheSamplesAreSoundAndLanternHasNoTrapsForDos) {
    for (const Sample sample : allSamples)
        EXPECT_THAT(messagesOf(check(openSample(sample), Target::Free).problems), IsEmpty());
    EXPECT_THAT(check(openSample(Sample::Lantern), Target::Dos).problems,
                testing::ElementsAre(testing::Field(&Problem::message, HasSubstr("The DOS files cannot carry"))));
}

} // namespace
} // namespace scrollwork::test
