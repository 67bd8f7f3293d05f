#include "core/merge/three_way.h"

#include <map>

namespace scrollwork {
namespace {

void setTile(Layer& layer, CellPos pos, LibraryCell tile) {
    layer.forEachGrid([pos](LibraryId, Grid& cells) { cells.set(pos, {}); });
    layer.editCellsFrom(tile.library ? tile.library : layer.library).set(pos, tile.cell);
}

const LibraryCells* extraCellsOf(const Layer& layer, LibraryId library) {
    const auto found = std::ranges::find(layer.extraCells, library, &LibraryCells::library);
    return found == layer.extraCells.end() ? nullptr : &*found;
}

} // namespace

Layer ThreeWay::tiles(Versions<Layer> given) {
    if (given.base.extraCells.empty() && given.ours.extraCells.empty() && given.theirs.extraCells.empty())
        return {.cells = cells(given)};

    // Where both have changed a cell, both get the winner's tile. After that, each library merges by itself.
    std::array sides{given.ours, given.theirs};
    forEachChangedCell(given.ours, given.theirs, [&](CellPos pos) {
        const std::array tile{tileForComparing(given.base, pos), tileForComparing(given.ours, pos),
                              tileForComparing(given.theirs, pos)};
        if (tile[1] == tile[0] || tile[2] == tile[0])
            return;
        const LibraryCell winner =
            resolve(tile[1], tile[2], {subjectOf("layer", given.ours), pos, tile[1].cell, tile[2].cell});
        for (Layer& side : sides)
            setTile(side, pos, winner);
    });

    Layer merged{.cells = cells({given.base, sides[0], sides[1]})};
    std::map<LibraryId, LibraryCells> extras;
    for (const Layer& side : {given.theirs, given.ours})
        for (const LibraryCells& extra : side.extraCells)
            if (extra.numbering >= extras[extra.library].numbering)
                extras[extra.library] = extra;
    for (auto& entry : extras) {
        LibraryCells& joined = entry.second;
        const auto alone = [&](const Layer& layer) {
            const LibraryCells* own = extraCellsOf(layer, joined.library);
            return Layer{.name = layer.name,
                         .cells = own ? own->cells : Grid(layer.cells.size()),
                         .numbering = own ? own->numbering : joined.numbering};
        };
        joined.cells = cells({alone(given.base), alone(sides[0]), alone(sides[1])});
        merged.extraCells.push_back(joined);
    }
    merged.dropBlankGrids();
    return merged;
}

} // namespace scrollwork
