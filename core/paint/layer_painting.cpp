#include "core/paint/layer_painting.h"

#include "core/paint/matching.h"

namespace scrollwork {
namespace {

Region filledPart(const Grid& cells, const Region& region) {
    const Region inside = region.clippedTo(cells.bounds());
    return inside.without(cellsHolding(cells, CellSet(Cell()), inside));
}

} // namespace

void eraseOtherLibraries(Layer& layer, LibraryId library, const Region& region) {
    if (layer.extraCells.empty())
        return;
    const Region filled = filledPart(layer.cellsFrom(library), region);
    layer.forEachGrid([&](LibraryId other, Grid& cells) {
        if (other != library)
            fillRegion(cells, filled, Ink{});
    });
    layer.dropBlankGrids();
}

void overlayTiles(Layer& layer, LibraryId library, const Region& region, const Ink& ink) {
    fillRegion(layer.editCellsFrom(library), region, ink);
    eraseOtherLibraries(layer, library, region);
}

Grid cellsSeenFrom(const Layer& layer, LibraryId library) {
    Grid seen = layer.cellsFrom(library);
    const Ink foreign{Grid({1, 1}, Cell(maxTiles - 1, {true, true, true}))};
    layer.forEachGrid([&](LibraryId other, const Grid& cells) {
        if (other != library)
            fillRegion(seen, filledPart(cells, Region(cells.bounds())), foreign);
    });
    return seen;
}

} // namespace scrollwork
