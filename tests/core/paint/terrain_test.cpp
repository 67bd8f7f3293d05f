#include "core/levels/clipboard_content.h"
#include "core/paint/painting.h"
#include "core/paint/terrain.h"
#include "core/paint/terrain_layouts.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace scrollwork {
namespace {

using namespace test;

class BlockTerrain : public testing::Test {
protected:
    void paint(CellRect cells, PaintMode mode = PaintMode::Terrain) {
        paintRegion(project, level, {.layers = {0}, .mode = mode, .stamp = gridOf({"123", "456", "789"})},
                    Region(cells), {});
    }
    TextGrid cells() const { return textOf(project.levels[0].layers[0].cells); }

    Project project = projectOf(TextGrid(5, "......."));
    LevelId level = project.levels[0].id;
};

TEST_F(BlockTerrain, NeedsNoSetUpAndIsKeptInTheLibraryOnce) {
    paint({1, 1, 2, 3});
    paint({3, 1, 2, 3});
    EXPECT_EQ(cells(), (TextGrid{".......", ".1223..", ".4556..", ".7889..", "......."}));
    EXPECT_EQ(project.libraries[0].terrains.size(), 1U);
}

TEST_F(BlockTerrain, RunsOnPastTheLevelsEdges) {
    paint({0, 3, 7, 2});
    EXPECT_EQ(cells(), (TextGrid{".......", ".......", ".......", "2222222", "5555555"}));
}

TEST_F(BlockTerrain, MendsAfterErasing) {
    paint({0, 3, 7, 2});
    paint({3, 0, 1, 5}, PaintMode::Erase);
    EXPECT_EQ(cells(), (TextGrid{".......", ".......", ".......", "223.122", "556.455"}));
}

TEST_F(BlockTerrain, MendsBothEndsOfAMove) {
    paint({1, 1, 4, 3});
    moveBlock(project, {level, {0}, Region({3, 1, 2, 3})}, {1, 0});
    EXPECT_EQ(cells(), (TextGrid{".......", ".13.13.", ".46.46.", ".79.79.", "......."}));
}

TEST_F(BlockTerrain, IsWholeAgainAfterACutAndAPasteInPlace) {
    paint({0, 1, 7, 4});
    const TextGrid before = cells();
    const Block block{level, {0}, Region({2, 2, 3, 2})};
    const ClipboardContent content = copyToClipboardContent(project, block);
    clearBlock(project, block);
    placePaste(project, level, preparePaste(project, level, 0, content), content.origin);
    EXPECT_EQ(cells(), before);
}

TEST(TerrainLayouts, HaveEachPieceOnce) {
    for (const auto& [layout, count] : {std::pair{TerrainLayout::Edges16, 16U}, {TerrainLayout::Blob47, 47U}}) {
        std::set<int> pieces;
        forEachPoint(CellRect::at({}, sizeOf(layout)), [&, which = layout](CellPos slot) {
            if (const auto piece = pieceAt(which, slot)) {
                EXPECT_EQ(withoutLoneCorners(*piece), *piece);
                pieces.insert(*piece);
            }
        });
        EXPECT_EQ(pieces.size(), count);
    }
}

RC_GTEST_PROP(Terrain, EveryCellHasThePieceForItsNeighboursAfterAnyEdits, ()) {
    // Tile n and its variant n + 256 are the piece for the neighbours n.
    Project project = projectOf(TextGrid(40, std::string(70, '.')));
    Library& library = project.libraries.edit(0);
    library.tiles.resize(512, library.tiles[0]);
    library.terrains.emplace_back();
    for (int neighbours = 0; neighbours < 256; ++neighbours)
        if (withoutLoneCorners(neighbours) == neighbours)
            setTilesOfPiece(library.terrains[0], neighbours, {neighbours, neighbours + 256});

    const LevelId level = project.levels[0].id;
    const auto anyCell = [] { return CellPos{*rc::gen::inRange(-2, 72), *rc::gen::inRange(-2, 42)}; };
    for (int edit = 0; edit < 8; ++edit) {
        const Region region(CellRect::spanning(anyCell(), anyCell()).intersected(project.levels[0].bounds()));
        const Paint paint{.layers = {0},
                          .mode = edit % 3 == 1 ? PaintMode::Erase : PaintMode::Terrain,
                          .stamp = Grid({1, 1}, Cell(255))};
        if (edit == 7)
            bucketFill(project, level, paint, anyCell());
        else if (edit == 5)
            moveBlock(project, {level, {0}, region}, anyCell() - CellPos{35, 20});
        else
            paintRegion(project, level, paint, region, {});
    }

    const Grid& grid = project.levels[0].layers[0].cells;
    forEachPoint(grid.bounds(), [&](CellPos at) {
        Neighbours neighbours = 0;
        for (int bit = 0; bit < 8; ++bit)
            neighbours |= !grid.at(grid.bounds().nearest(at + neighbourSteps[bit])).empty() << bit;
        if (!grid.at(at).empty() && grid.at(at).tile() % 256 != withoutLoneCorners(neighbours))
            RC_FAIL("wrong piece at " + std::to_string(at.x) + ", " + std::to_string(at.y));
    });
}

} // namespace
} // namespace scrollwork
