#include "core/formats/project/change_log.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/project_files.h"
#include "core/levels/clipboard_content.h"
#include "core/levels/layers.h"
#include "core/levels/reshape.h"
#include "core/library/library_edits.h"
#include "core/merge/merge.h"
#include "core/model/diff.h"
#include "core/paint/painting.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"
#include "tests/support/true_colour_art.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

/// One row, whose layer paints from a second library too. In shown(), that one's tiles are A, B and C.
struct MixedLayer : testing::Test {
    MixedLayer() { paint(project, 1, colours, 0); }

    static void paint(Project& painted, int x, LibraryId library, int tile) {
        paintRegion(painted, painted.levels[0].id,
                    {.layers = {0}, .stamp = Grid({1, 1}, Cell(tile)), .library = library},
                    Region(CellRect::at({x, 0})), {});
    }
    static std::string shown(const Level& level) {
        const Layer& layer = level.layers[0];
        std::string text = textOf(layer.cells)[0];
        for (const LibraryCells& extra : layer.extraCells) {
            EXPECT_FALSE(extra.cells.isBlank());
            extra.cells.forEachTile(
                [&](CellPos pos, Cell cell) { EXPECT_EQ(std::exchange(text[pos.x], char('A' + cell.tile())), '.'); });
        }
        return text;
    }
    std::string shown() const { return shown(project.levels[0]); }
    Block block(int x, int width) const { return {id, {0}, Region(CellRect{x, 0, width, 1})}; }

    Project project = projectOf({"001..2"});
    LibraryId colours = addColours(project, {0xff000001, 0xff000002, 0x80000003});
    LevelId id = project.levels[0].id;
};

TEST_F(MixedLayer, ACellHoldsTheTileThatWasPaintedLast) {
    EXPECT_EQ(shown(), "0A1..2");
    const Project before = project;
    paint(project, 1, {}, 5);
    EXPECT_EQ(shown(), "051..2");
    paint(project = before, 3, colours, 1);
    EXPECT_THAT(diff(before, project).in(id)->cells, testing::ElementsAre(CellRect::at({3, 0})));
    paintRegion(project, id, {.layers = {0}, .mode = PaintMode::Erase}, Region(CellRect{0, 0, 4, 1}), {});
    EXPECT_EQ(shown(), ".....2");
}

TEST_F(MixedLayer, AFillTellsTheLibrariesApart) {
    paint(project, 4, colours, 0);
    bucketFill(project, id, {.layers = {0}, .stamp = gridOf({"7"})}, {3, 0});
    bucketFill(project, id, {.layers = {0}, .stamp = gridOf({"2"}), .library = colours}, {1, 0});
    EXPECT_EQ(shown(), "0C17A2");
}

TEST_F(MixedLayer, BlocksAndResizingTakeEveryLibraryAlong) {
    moveBlock(project, block(0, 2), {1, 0});
    EXPECT_EQ(shown(), ".0A..2");
    turnBlock(project, block(1, 2), mirrored);
    EXPECT_EQ(shown(), ".A0..2");
    spliceLevel(project, id, Lines::Columns, 0, 1, false);
    EXPECT_EQ(shown(), "..A0..2");
    reframeLevel(project, id, {3, 0, 4, 1});
    EXPECT_EQ(shown(), "0..2");
}

TEST_F(MixedLayer, APasteUsesTheLibraryThatHasItsTilesOrAddsItOnce) {
    const ClipboardContent content = copyToClipboardContent(project, block(0, 2));
    placePaste(project, id, preparePaste(project, id, 0, content), {4, 0});
    EXPECT_EQ(shown(), "0A1.0A");
    EXPECT_EQ(project.libraries.size(), 2);

    Project other = projectOf({"3333"});
    for (const int x : {0, 2})
        placePaste(other, id, preparePaste(other, id, 0, content), {x, 0});
    EXPECT_EQ(shown(other.levels[0]), "0A0A");
    ASSERT_EQ(other.libraries.size(), 2);
    EXPECT_TRUE(other.libraries[1].tiles == project.libraries[1].tiles);
}

TEST_F(MixedLayer, FollowsRenumberingAndRemoval) {
    Level& level = project.levels.edit(0);
    Layer& image = level.layers[addLayer(level, 1, LayerKind::Image)];
    image.library = colours;
    image.image = {2};
    EXPECT_THAT(tilesInUse(project, colours), testing::ElementsAre(true, false, true));
    renumber(project, colours, shiftingTiles(project.libraries[colours], std::array{2}, 0));
    EXPECT_EQ(shown(), "0B1..2");
    EXPECT_EQ(project.levels[0].layers[2].image.value().tile, 0);
    removeLibrary(project, colours);
    EXPECT_EQ(shown(), "0.1..2");
    EXPECT_FALSE(project.levels[0].layers[2].image);
}

TEST_F(MixedLayer, IsSavedAndRecoveredWithItsStyle) {
    Level& level = project.levels.edit(0);
    level.tileOrder = TileOrder::LeftUp;
    level.layers[0].style = {35, 0x80ff8000, {-1.5, 2}};
    level.layers[addLayer(level, 1, LayerKind::Image)].image = {3, true, false};
    EXPECT_TRUE(unpackProject(packProject(project), "a") == project);

    ChangeLog log;
    Bytes steps = log.step(project, {});
    paint(project, 3, colours, 2);
    append(steps, log.step(project, {}));
    EXPECT_TRUE(decodeChangeLog({"log", steps}, {}, Progress::ignored()).project == project);
}

TEST_F(MixedLayer, AScriptThatKnowsOnlyRowsPaintsOverTheOthers) {
    std::string text(asText(encodeLevel(project.levels[0], project)));
    text.replace(text.find("0 . 1"), 5, "0 9 1");
    EXPECT_EQ(shown(decodeLevel(bufferOf("a.json", text), project)), "091..2");
}

TEST_F(MixedLayer, MergesByTheCellWhateverTheLibrary) {
    Project ours = project;
    Project theirs = project;
    paint(ours, 3, colours, 1);
    paint(theirs, 1, {}, 8);
    theirs.levels.edit(0).layers[0].style.opacity = 50;
    const MergedLevel clean = mergeLevels(project.levels[0], ours.levels[0], theirs.levels[0]);
    EXPECT_EQ(clean.conflicts.count, 0);
    EXPECT_EQ(shown(clean.ours), "081B.2");
    EXPECT_EQ(clean.ours.layers[0].style.opacity, 50);

    paint(theirs, 3, {}, 1);
    const MergedLevel disputed = mergeLevels(project.levels[0], ours.levels[0], theirs.levels[0]);
    EXPECT_EQ(disputed.conflicts.count, 1);
    EXPECT_EQ(shown(disputed.ours), "081B.2");
    EXPECT_EQ(shown(disputed.theirs), "0811.2");
}

} // namespace
} // namespace scrollwork::test
