#include "core/flatten/flatten.h"
#include "core/levels/layers.h"
#include "core/play/level_map.h"
#include "core/targets/target.h"
#include "tests/support/file_checks.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"
#include "tests/support/true_colour_art.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

/// The colours are such as the Game Boy Advance has.
struct Flattening : testing::Test {
    Flattening() { project.target = Target::Gba; }

    Level& level() { return project.levels.edit(0); }
    Project flat() { return flattened(project, project.target, report = {}); }
    static Image frameOf(const Project& shown, std::int64_t milliseconds = 0) {
        return inTrueColour(redraw(shown, {.level = shown.levels[0].id, .milliseconds = milliseconds}),
                            shownColours(shown, shown.levels[0]), {});
    }

    Project project = projectOf({"01..", "....", "...2"});
    LibraryId colours = addColours(project, {0xffff0000, 0xff0000ff, 0xff00ff00, 0x80ffffff});
    Report report;
};

TEST_F(Flattening, LeavesAPlainProjectAsItIs) {
    EXPECT_TRUE(flat() == project);
}

TEST_F(Flattening, KeepsWhatTheMachineCanShowOfOffsetsLibrariesImagesAndAnimations) {
    project.libraries.edit(colours).tiles[0].animation = {{1, 100}, {2, 100}};
    const LibraryId large =
        add(project, Library{.transparent = 0, .tiles = {{Image({20, 30}, 5)}}, .collection = true});
    level().layers[0].editCellsFrom(colours).set({1, 1}, Cell(0));
    level().layers[0].editCellsFrom(large).set({0, 2}, Cell(0, turnedRight));
    level().layers[0].style.offset = {-3, -2};
    Layer& image = level().layers[addLayer(level(), 0, LayerKind::Image)];
    image.library = colours;
    image.image = {1};
    image.style.offset = {40, 5};

    const Project machine = flat();
    EXPECT_TRUE(hasPlainLayers(machine, machine.levels[0]));
    for (const int milliseconds : {0, 150})
        EXPECT_TRUE(frameOf(machine, milliseconds) == frameOf(project, milliseconds));
    EXPECT_EQ(messagesOf(report.problems), "");
}

TEST_F(Flattening, BlendsATranslucentTileWithEachThatIsBehindIt) {
    level().layers[0].library = level().layers[1].library = colours;
    level().layers[1].cells = gridOf({"33..", "....", "...."});
    const Image frame = frameOf(flat());
    EXPECT_EQ(frame.pixel({0, 0}), 0xffff8484);
    EXPECT_EQ(frame.pixel({16, 0}), 0xff8484ff);
    EXPECT_THAT(messagesOf(report.problems), HasSubstr("\"Foreground\" of level \"Level\" is partly transparent"));
}

TEST_F(Flattening, CollidesAndBreaksAsTheLevelDoes) {
    project.attributes.edit()[4].behaviour = Behaviour::Breakable;
    std::vector<Tile>& tiles = project.libraries.edit(colours).tiles;
    tiles[0].attributes = solidSides | attributeBit(4);
    tiles[0].leaves = 1;
    tiles[1].attributes = solidLeft;
    const LibraryId wall = add(project, Library{.tiles = {{Image({32, 16}, 5), solidTop}}, .collection = true});
    level().layers[0].editCellsFrom(colours).set({0, 1}, Cell(0, mirrored));
    level().layers[0].editCellsFrom(wall).set({0, 2}, Cell(0));
    level().layers[0].style.offset = {15, 0};

    const Project machine = flat();
    const LevelMap before(project, project.levels[0]);
    const LevelMap after(machine, machine.levels[0]);
    EXPECT_EQ(before.traitsAt({2, 2}, 0), solidTop);
    EXPECT_EQ(before.traitsAt({1, 1}, 1), solidRight);
    forEachPoint(level().bounds(), [&](CellPos cell) {
        for (const int damage : {0, 1})
            EXPECT_EQ(after.traitsAt(cell, damage), before.traitsAt(cell, damage));
    });
}

TEST_F(Flattening, ADosExportReducesTooManyColoursAndSaysSo) {
    project.target = Target::Free;
    for (int tile = 0; tile < 3; ++tile) {
        Image& pixels = project.libraries.edit(colours).tiles[tile].pixels.edit() = colourNoise({16, 16}, tile);
        for (Pixel& colour : pixels.colours())
            colour |= 0xff000000;
    }
    level().layers[0].library = level().layers[1].library = colours;
    const Build built = build(project, ExportTarget::Dos);
    EXPECT_FALSE(built.files.empty());
    EXPECT_THAT(messagesOf(built.report.problems), HasSubstr("so the nearest stand in"));
}

TEST_F(Flattening, TheCacheFollowsEveryEdit) {
    FlattenCache cache;
    const auto follows = [&] { return cache.flattened(project) == flat(); };
    EXPECT_TRUE(follows());
    level().layers[0].editCellsFrom(colours).set({2, 0}, Cell(0));
    EXPECT_TRUE(follows());
    level().layers[0].editCellsFrom(colours).set({2, 1}, Cell(1));
    EXPECT_TRUE(follows());
    project.libraries.edit(colours).tiles[0].pixels.edit().set({}, 0);
    EXPECT_TRUE(follows());
    level().layers[0].extraCells.clear();
    EXPECT_TRUE(follows());
}

} // namespace
} // namespace scrollwork::test
