#include "core/library/library_edits.h"
#include "core/paint/stamps.h"
#include "tests/core/library/looks.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;

int below(int limit) {
    return *rc::gen::resize(100, rc::gen::inRange(0, limit));
}

/// Few pictures and few attributes, so that there are many duplicates and near duplicates.
Project randomProject() {
    Project project = projectOf({"....", "...."}, 8);
    Library& library = project.libraries.edit(0);
    library.tiles.resize(4 + below(14));
    const int count = library.tileCount();
    for (Tile& tile : library.tiles) {
        const Flips flips = allFlips[below(2) * below(8)];
        tile = {noise({8, 8}, 1 + below(3)).image.turned(flips),
                flipped(below(2) ? solidTop : 0, below(4) ? flips : Flips{})};
        if (below(6) == 0)
            tile.animation = {{below(count), 50}, {below(count), 50}};
        if (below(6) == 0)
            tile.leaves = below(count);
    }
    library.terrains = {{"Grass", {{0, below(count)}, {255, below(count)}}}};
    const auto scatter = [&](Grid& grid) {
        for (int cell = 0; cell < 4; ++cell)
            grid.set({below(4), below(2)}, Cell(below(count + 1), allFlips[below(8)]));
    };
    add(project, project.levels[0]);
    for (int level = 0; level < 2; ++level)
        scatter(project.levels.edit(level).layers[level].cells);
    project.stamps.edit().push_back({.library = library.id, .cells = Grid({4, 2})});
    scatter(project.stamps.edit()[0].cells);
    return project;
}

/// For each cell of every layer, stamp and terrain: its pixels and attributes now, animated, and once broken.
std::vector<std::pair<Image, Attributes>> everythingShown(const Project& project) {
    const Library& library = project.libraries[0];
    std::vector<std::pair<Image, Attributes>> shown;
    const auto pixelsOfCell = [&](Cell cell) {
        return library.tileOf(cell) ? library.tileOf(cell)->pixels->turned(cell.flips()) : Image();
    };
    const auto show = [&](Cell cell) {
        const Tile* tile = library.tileOf(cell);
        const Cell remains = tile && tile->leaves ? Cell(*tile->leaves, cell.flips()) : Cell();
        for (const Cell each : {cell, remains})
            shown.emplace_back(pixelsOfCell(each), library.attributesOf(each));
        for (const int milliseconds : {0, 60})
            shown.emplace_back(pixelsOfCell(library.animated(cell, milliseconds)), 0);
    };
    const auto showAll = [&](const Grid& grid) { forEachPoint(grid.bounds(), [&](CellPos at) { show(grid.at(at)); }); };
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers)
            showAll(layer.cells);
    showAll(project.stamps->front().cells);
    for (const TerrainPiece& piece : library.terrains.at(0).pieces)
        show(Cell(piece.tile));
    return shown;
}

std::optional<Renumbering> anyRearrangement(const Project& project) {
    const Library& library = project.libraries[0];
    const std::vector<bool> used = tilesInUse(project, library.id);
    std::vector<int> some;
    for (int tile = 0; tile < library.tileCount(); ++tile)
        if (below(4) == 0)
            some.push_back(tile);
    switch (below(9)) {
    case 0: return swappingTiles(library, some, {below(3) - 1, below(4) - 1});
    case 1: return shiftingTiles(library, some, below(library.tileCount() + 1));
    case 2: return insertingTiles(project, library.id, below(library.tileCount() + 1), 1 + below(3));
    case 3: return duplicatingTiles(project, library.id, some)->order;
    case 4: std::erase_if(some, [&](int tile) { return used[tile]; }); return deletingTiles(library, some);
    case 5: return removingUnusedTiles(project, library.id);
    case 6: return mergingDuplicates(library, project.tileSize, below(4) > 0);
    case 7: return packingTiles(project, library.id);
    default:
        const CellSize smallest = smallestSheet(project, library.id);
        return resizingSheet(library, {smallest.width + below(3), smallest.height + below(2)});
    }
}

TEST(LibraryEdits, NoRearrangementChangesWhatAnyCellShowsOrDoes) {
    EXPECT_TRUE(rc::check([] {
        Project project = randomProject();
        const auto shown = everythingShown(project);
        const std::vector<Rgb> picture = lookOf(project, 1);
        for (int edit = 0; edit < 5; ++edit)
            if (const std::optional<Renumbering> order = anyRearrangement(project))
                renumber(project, project.libraries[0].id, *order);
        RC_ASSERT(bool(everythingShown(project) == shown));
        RC_ASSERT(bool(lookOf(project, 1) == picture));
    }));
}

struct SixColumns : testing::Test {
    TextGrid after(const std::optional<Renumbering>& order) {
        renumber(project, id, order.value());
        return textOf(project.levels[0].layers[0].cells);
    }
    const Library& library() const { return project.libraries[id]; }

    Project project = projectOf({"01267z"});
    LibraryId id = project.libraries[0].id;
};

TEST_F(SixColumns, ABlockSwapsWithWhatIsInItsWay) {
    EXPECT_THAT(after(swappingTiles(library(), std::array{0, 1, 6, 7}, {1, 0})), ElementsAre("12078z"));
    EXPECT_FALSE(swappingTiles(library(), std::array{5}, {1, 0}));
    EXPECT_FALSE(swappingTiles(library(), std::array{5}, {0, -1}));
}

TEST_F(SixColumns, ShiftingPushesTheOthersAlong) {
    EXPECT_THAT(after(shiftingTiles(library(), std::array{7}, 1)), ElementsAre("02371z"));
}

TEST_F(SixColumns, DeletingEmptiesCellsAndDropsReferences) {
    project.libraries.edit(id).tiles[2] = {Image({16, 16}), 0, {{1, 50}, {6, 70}}, 1};
    project.libraries.edit(id).terrains = {{"Gone", {{0, 1}}}};
    EXPECT_THAT(after(deletingTiles(library(), std::array{1})), ElementsAre("0.267z"));
    EXPECT_TRUE(library().tiles[2] == (Tile{Image({16, 16}), 0, {{6, 70}}}));
    EXPECT_TRUE(library().terrains.empty());
}

TEST_F(SixColumns, InsertingUsesUpSpareTilesAtTheEnd) {
    renumber(project, id, resizingSheet(library(), {6, 7}).value());
    renumber(project, id, insertingTiles(project, id, 0, 6).value());
    EXPECT_EQ(library().tileCount(), 42);
    renumber(project, id, insertingTiles(project, id, 0, 1).value());
    EXPECT_EQ(library().tileCount(), 43);
}

TEST_F(SixColumns, CopiesOfABlockKeepItsShapeOnNewRows) {
    const TileAllocation allocation = duplicatingTiles(project, id, std::array{1, 2, 7, 8}).value();
    EXPECT_THAT(allocation.tiles, ElementsAre(36, 37, 42, 43));
    EXPECT_THAT(after(allocation.order), ElementsAre("01267z"));
    EXPECT_TRUE(library().tiles[43] == library().tiles[8]);
}

TEST_F(SixColumns, OnlyWhatLevelsLeadToIsKept) {
    project.libraries.edit(id).tiles[0].leaves = 20;
    project.libraries.edit(id).tiles[20].animation = {{21}};
    project.libraries.edit(id).tiles[30].animation = {{31}};
    EXPECT_THAT(after(removingUnusedTiles(project, id)), ElementsAre("01267z"));
    EXPECT_THAT(after(packingTiles(project, id)), ElementsAre("012347"));
}

TEST_F(SixColumns, RemovingLeavesBlankPlacesAndTrimsTheLastRows) {
    project.levels.edit(0).layers[0].cells.set({5, 0}, Cell());
    EXPECT_EQ(tilesRemovedBy(removingUnusedTiles(project, id), project, id), 31);
    EXPECT_THAT(after(removingUnusedTiles(project, id)), ElementsAre("01267."));
    EXPECT_EQ(library().tileCount(), 12);
    EXPECT_TRUE(*library().tiles[3].pixels == blankPixels(library(), 16));
    EXPECT_EQ(tilesRemovedBy(mergingDuplicates(library(), 16, false), project, id), 0);
}

TEST_F(SixColumns, AMirrorImageMergesOnlyIfItsSolidSidesMirrorToo) {
    const Image art = noise({16, 16}, 9).image;
    std::vector<Tile>& tiles = project.libraries.edit(id).tiles;
    tiles[0] = {art, solidLeft};
    tiles[1] = {art.turned(mirrored), solidRight};
    tiles[2] = {art.turned(mirrored), solidLeft};
    EXPECT_EQ(tilesRemovedBy(mergingDuplicates(library(), 16, false), project, id), 0);
    EXPECT_THAT(after(mergingDuplicates(library(), 16, true)), ElementsAre("00267z"));
    EXPECT_EQ(project.levels[0].layers[0].cells.at({1, 0}), Cell(0, mirrored));
}

TEST_F(SixColumns, AFullLibraryTakesNoMore) {
    project.libraries.edit(id).tiles.resize(maxTiles, library().tiles[0]);
    EXPECT_FALSE(insertingTiles(project, id, 0, 1));
    EXPECT_FALSE(duplicatingTiles(project, id, std::array{0}));
    EXPECT_FALSE(resizingSheet(library(), {maxTiles, 2}));
}

TEST_F(SixColumns, ARemovedLibraryLeavesNothingPointingAtIt) {
    const LibraryId copy = duplicateLibrary(project, id);
    project.stamps.edit().push_back({.library = id});
    EXPECT_EQ(firstLevelUsing(project, id), project.levels[0].id);
    removeLibrary(project, id);
    removeLibrary(project, copy);
    EXPECT_EQ(project.libraries[project.levels[0].layers[1].library].name, "Tiles 2");
    EXPECT_FALSE(firstLevelUsing(project, copy));
    EXPECT_TRUE(project.stamps->empty());
}

TEST(Renumber, CanBeCancelled) {
    Project project = projectOf({"012"});
    Progress progress;
    progress.cancel();
    EXPECT_THROW(
        renumber(project, project.libraries[0].id, shiftingTiles(project.libraries[0], std::array{0}, 2), progress),
        Cancelled);
}

} // namespace
} // namespace scrollwork::test
