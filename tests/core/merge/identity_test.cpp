#include "core/levels/layers.h"
#include "core/levels/object_groups.h"
#include "core/merge/merge.h"
#include "tests/support/chest_game.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;

Object walkerIn(int column) {
    return {ObjectKind::Walker, {16 * column, 0, 16, 16}};
}

/// A level from a file with no ids, and two branches of it.
struct Identity : testing::Test {
    Level base = withWalkers();
    Level ours = base;
    Level theirs = base;

    static Level withWalkers() {
        Level level = projectOf({"12......"}).levels[0];
        level.objects = {walkerIn(0), walkerIn(2)};
        return level;
    }
    MergedLevel merged() const { return mergeLevels(base, ours, theirs); }
};

TEST_F(Identity, AWalkerThatOneSideNudgesAmongOthersIsTheOneThatTheOtherSideTurns) {
    removeObjects(ours, {0});
    moveObjects(ours, {0}, {64, 0}, 1, 16);
    placeObject(ours, walkerIn(3), {});
    theirs.objects.edit()[1].facesLeft = true;
    const MergedLevel result = merged();
    EXPECT_EQ(result.conflicts.count, 0);
    ASSERT_EQ(result.ours.objects.size(), 2U);
    for (const Object& walker : result.ours.objects)
        EXPECT_EQ(walker.facesLeft, walker.bounds.x == 96);
}

TEST_F(Identity, TheSameEditsByAScriptThatWritesNoIdsConflict) {
    Object turned = walkerIn(2);
    turned.facesLeft = true;
    ours.objects = {walkerIn(6), walkerIn(3)};
    theirs.objects = {walkerIn(0), turned};
    const MergedLevel result = merged();
    EXPECT_EQ(result.conflicts.count, 1);
    EXPECT_THAT(result.ours.objects, testing::UnorderedElementsAre(walkerIn(6), walkerIn(3)));
}

TEST_F(Identity, AnObjectWithNoIdThatBothSidesMoveIsNotDoubled) {
    ours.objects = {walkerIn(0), walkerIn(3)};
    theirs.objects = {walkerIn(0), walkerIn(4)};
    const MergedLevel result = merged();
    EXPECT_EQ(result.ours.objects, ours.objects);
    EXPECT_EQ(result.theirs.objects, theirs.objects);
}

TEST_F(Identity, PaintFollowsALayerThatIsRenamedAndHasANewOneOfItsOldNameBehindIt) {
    const std::string name = base.layers[0].name;
    renameLayer(ours, 0, "Ground");
    renameLayer(ours, lowerLayer(ours, addLayer(ours, 0)), name);
    theirs.layers[0].cells.set({3, 0}, Cell(9));
    const MergedLevel result = merged();
    EXPECT_EQ(result.conflicts.count, 0);
    EXPECT_THAT(textOf(result.ours.layers[0].cells), ElementsAre("........"));
    EXPECT_THAT(textOf(result.ours.layers[1].cells), ElementsAre("12.9...."));

    // Without ids, the name and the cells disagree about which layer it is.
    for (Layer& layer : ours.layers)
        layer.id = {};
    EXPECT_EQ(merged().conflicts.count, 1);
}

TEST_F(Identity, PaintInALayerThatTheOtherSideHasReplacedConflicts) {
    addLayer(ours, 0);
    removeLayer(ours, 0);
    renameLayer(ours, 0, base.layers[0].name);
    theirs.layers[0].cells.set({3, 0}, Cell(9));
    const MergedLevel result = merged();
    EXPECT_EQ(result.conflicts.count, 1);
    EXPECT_TRUE(result.ours.layers[0].cells.isBlank());
}

TEST_F(Identity, AStartOnEachSideConflicts) {
    placeObject(ours, {ObjectKind::Start, {80, 0, 16, 16}}, {});
    placeObject(theirs, {ObjectKind::Start, {96, 0, 16, 16}}, {});
    const MergedLevel result = merged();
    EXPECT_EQ(result.ours.objects, ours.objects);
    EXPECT_EQ(result.theirs.objects, theirs.objects);
    EXPECT_EQ(result.conflicts.count, 1);
}

TEST(MergedFields, GoOneByOneInObjectsTypesAndEnums) {
    const ChestGame base;
    std::array sides{base, base};
    setMember(sides[0].editObject(1).fields, "coins", {7.0});
    setMember(sides[1].editObject(1).fields, "loot", {"Potion"});
    for (int side = 0; side < 2; ++side) {
        const std::string name = side == 0 ? "ours" : "theirs";
        sides[side].project.types.edit(base.chest).fields.push_back({name});
        sides[side].project.enums.edit(base.loot).values.push_back(name);
        sides[side].project.levels.edit(0).properties.push_back({name});
    }
    ChestGame result = base;
    result.project = mergeProjects(base.project, sides[0].project, sides[1].project).project.value();
    EXPECT_EQ(result.value(1, "coins"), Value{7.0});
    EXPECT_EQ(result.value(1, "loot"), Value{"Potion"});
    EXPECT_EQ(result.project.types[base.chest].fields.size(), 5U);
    EXPECT_EQ(result.project.enums[base.loot].values.size(), 5U);
    EXPECT_EQ(result.project.levels[0].properties.size(), 2U);
}

} // namespace
} // namespace scrollwork::test
