#include "core/formats/conflict_marks.h"
#include "core/library/renumbering.h"
#include "core/merge/merge.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

Level levelOf(const TextGrid& rows) {
    return projectOf(rows).levels[0];
}

MergedLevel mergedCells(const TextGrid& base, const TextGrid& ours, const TextGrid& theirs) {
    return mergeLevels(levelOf(base), levelOf(ours), levelOf(theirs));
}

Object walkerAt(int x) {
    return {ObjectKind::Walker, {x, 0, 16, 16}};
}

TEST(Merge, BothSidesOfAConflictKeepAllThatDoesNotConflict) {
    const MergedLevel merged = mergedCells({"1111"}, {"2241"}, {"1345"});
    EXPECT_THAT(textOf(merged.ours.layers[0].cells), ElementsAre("2245"));
    EXPECT_THAT(textOf(merged.theirs.layers[0].cells), ElementsAre("2345"));
    ASSERT_EQ(merged.conflicts.count, 1);
    EXPECT_EQ(merged.conflicts.listed[0].cell, (CellPos{1, 0}));
}

TEST(Merge, ALevelThatGrewKeepsTheOthersEditsBeforeTheNewPart) {
    const MergedLevel merged = mergedCells({"1.9"}, {"1...9"}, {"129"});
    EXPECT_EQ(merged.conflicts.count, 0);
    EXPECT_THAT(textOf(merged.ours.layers[0].cells), ElementsAre("12..9"));
}

TEST(Merge, EditsThatAResizeWouldMisplaceOrCutOffConflict) {
    EXPECT_EQ(mergedCells({"1..."}, {"..1..."}, {"1..2"}).conflicts.count, 1);
    EXPECT_EQ(mergedCells({"1..."}, {"1..2"}, {"1."}).conflicts.count, 1);
    EXPECT_EQ(mergedCells({"1", "."}, {".", "1", "."}, {"1", "2"}).conflicts.count, 1);
}

TEST(Merge, AConflictOfSizeStillMergesWhatHasNoPlace) {
    Level ours = levelOf({"..1..."});
    Level theirs = levelOf({"1..2"});
    ours.backdrop = 7;
    theirs.name = "Renamed";
    theirs.layers[0].parallax = {50, 50};
    const MergedLevel merged = mergeLevels(levelOf({"1..."}), ours, theirs);
    theirs.backdrop = ours.backdrop;
    ours.name = theirs.name;
    ours.layers[0].parallax = theirs.layers[0].parallax;
    EXPECT_EQ(merged.conflicts.count, 1);
    EXPECT_EQ(merged.ours, ours);
    EXPECT_EQ(merged.theirs, theirs);
}

TEST(Merge, PaintFollowsLayersThatWereSwappedAndRenamed) {
    Level base = levelOf({"1."});
    base.layers[1] = {"Other", levelOf({"5."}).layers[0].cells, base.layers[0].library};
    Level ours = base;
    ours.layers = {base.layers[1], base.layers[0]};
    ours.layers[0].name = "X";
    ours.layers[1].name = "Y";
    Level theirs = base;
    theirs.layers[0].cells.set({1, 0}, Cell(2));
    EXPECT_THAT(textOf(mergeLevels(base, ours, theirs).ours.layers[1].cells), ElementsAre("12"));
}

TEST(Merge, AnObjectThatMovedAsAnotherWentIsTheNearerOne) {
    std::vector versions(3, levelOf({"1"}));
    versions[0].objects = {walkerAt(32), walkerAt(64)};
    versions[1].objects = {walkerAt(70)};
    versions[2].objects = {walkerAt(32)};
    const MergedLevel merged = mergeLevels(versions[0], versions[1], versions[2]);
    EXPECT_EQ(merged.conflicts.count, 1);
    EXPECT_THAT(merged.theirs.objects, testing::IsEmpty());
}

TEST(Merge, PaintFollowsTheTilesThatTheOtherSideRenumbers) {
    const Project base = projectOf({"1."});
    std::vector<int> order(base.libraries[0].tiles.size());
    std::iota(order.rbegin(), order.rend(), 0);
    const auto reversed = [&](Project project) {
        renumber(project, base.libraries[0].id, Renumbering::of(base.libraries[0], order));
        return project;
    };
    const Project painted = projectOf({"12"});
    EXPECT_TRUE(mergeProjects(base, reversed(base), painted).project == reversed(painted));
    EXPECT_TRUE(mergeProjects(base, painted, reversed(base)).project == reversed(painted));
}

TEST(Merge, PaintFollowsALayerThatMovedOrWasRenamed) {
    const Level base = levelOf({"1."});
    Level ours = base;
    ours.layers[0].name = "Ground";
    ours.layers.insert(ours.layers.begin(), ours.layers[1]);
    ours.layers.erase(ours.layers.begin() + 2);
    const MergedLevel merged = mergeLevels(base, ours, levelOf({"12"}));
    EXPECT_EQ(merged.conflicts.count, 0);
    EXPECT_EQ(merged.ours.layers[1].name, "Ground");
    EXPECT_THAT(textOf(merged.ours.layers[1].cells), ElementsAre("12"));
}

TEST(Merge, RemovingALayerThatTheOtherPaintedConflicts) {
    const Level base = levelOf({"1."});
    Level ours = base;
    ours.layers.erase(ours.layers.begin());
    const MergedLevel merged = mergeLevels(base, ours, levelOf({"12"}));
    EXPECT_EQ(merged.ours, ours);
    EXPECT_EQ(merged.theirs, levelOf({"12"}));
}

TEST(Merge, ObjectsAreAddedMovedAndRemovedByBoth) {
    std::vector versions(3, levelOf({"1"}));
    const Object exit{ObjectKind::Exit};
    versions[0].objects = {walkerAt(0), walkerAt(10), exit};
    versions[1].objects = {walkerAt(1), walkerAt(10), exit, walkerAt(50), walkerAt(60)};
    versions[2].objects = {walkerAt(0), walkerAt(11), walkerAt(60), walkerAt(70)};
    const MergedLevel merged = mergeLevels(versions[0], versions[1], versions[2]);
    EXPECT_EQ(merged.conflicts.count, 0);
    EXPECT_THAT(merged.ours.objects,
                UnorderedElementsAre(walkerAt(1), walkerAt(11), walkerAt(50), walkerAt(60), walkerAt(70)));
    versions[2].objects.edit()[0] = walkerAt(2);
    EXPECT_EQ(mergeLevels(versions[0], versions[1], versions[2]).conflicts.count, 1);
}

TEST(Merge, ProjectsJoinUnlessOneTakesAwayWhatTheOtherUses) {
    Project base = projectOf({"1."});
    const LibraryId spare = add(base, Library{.name = "Spare"});
    Project ours = base;
    Project theirs = base;
    ours.libraries.edit(0).tiles[0].attributes = 15;
    ours.levels.edit(0).layers[1].library = spare;
    theirs.libraries.edit(0).tiles[0].weight = 5;
    const Tile tile = mergeProjects(base, ours, theirs).project.value().libraries[0].tiles[0];
    EXPECT_EQ(tile.attributes, 15);
    EXPECT_EQ(tile.weight, 5);
    theirs.libraries.remove(spare);
    EXPECT_FALSE(mergeProjects(base, ours, theirs).project);
}

TEST(ConflictMarks, KeepingEitherSideGivesItsTextBack) {
    std::mt19937 random(1994);
    for (int trial = 0; trial < 200; ++trial) {
        std::array<std::string, 2> texts;
        for (std::string& text : texts)
            for (auto line = random() % 8; line > 0; --line)
                text += {char('a' + random() % 3), '\n'};
        std::istringstream marked(std::string(asText(withConflictMarks(texts[0], texts[1]))));
        std::array<std::string, 2> kept;
        char lastMark = '>';
        for (std::string line; std::getline(marked, line);) {
            if (line.size() > 1)
                lastMark = line[0];
            for (int side = 0; side < 2 && line.size() == 1; ++side)
                kept[side] += lastMark == "=<"[side] ? "" : line + '\n';
        }
        EXPECT_EQ(kept, texts);
    }
}

} // namespace
} // namespace scrollwork::test
