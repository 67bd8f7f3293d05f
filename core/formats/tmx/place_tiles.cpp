#include "core/formats/tmx/conversion.h"
#include "core/paint/stamps.h"

namespace scrollwork::tmx {
namespace {

LibraryCell tileFor(const Conversion& conversion, const MapLayer& source, int index, Variant variant) {
    const LibraryCell found = conversion.libraries.cellOf(source.gids[index], {}, variant);
    if (found.cell.empty())
        conversion.notes.add(QT_TRANSLATE_NOOP("Words", "cells with a number that no tileset has are left empty"),
                             source.layer.name);
    return found;
}

/// For a map whose cells are the level's.
Layer renumberedLayer(const Conversion& conversion, MapLayer& source, Variant variant) {
    std::vector<LibraryCell> tiles;
    std::set<LibraryId> libraries;
    for (int index = 0; index < std::ssize(source.gids); ++index)
        libraries.insert(tiles.emplace_back(tileFor(conversion, source, index, variant)).library);
    libraries.erase(LibraryId());

    const CellPos corner = cellAt(conversion.area.corner(), conversion.side) - source.corner;
    Grid cells = std::exchange(source.cells, {}).copied(CellRect::at(corner, conversion.size()));
    Layer layer = source.layer;
    layer.cells = Grid(conversion.size());
    if (!layer.library && !libraries.empty())
        layer.library = *libraries.begin();
    for (const LibraryId library : libraries) {
        Grid& grid = layer.editCellsFrom(library) = cells;
        // The last one takes the cells over, so that a large layer is not in memory twice.
        if (library == *libraries.rbegin())
            cells = {};
        replaceCells(grid, [&](Cell cell) {
            const LibraryCell& tile = tiles[cell.tile()];
            return tile.library == library ? tile.cell.turned(cell.flips()) : Cell();
        });
    }
    return layer;
}

/// Each tile goes to the cell with its bottom-left corner. Its library's offset makes up the rest.
std::vector<Layer> regriddedLayers(const Conversion& conversion, const MapLayer& source, Variant variant) {
    const PixelSize grid = conversion.map.grid;
    const int side = conversion.side;
    std::vector<Layer> layers{source.layer};
    layers[0].cells = Grid(conversion.size());
    std::map<std::pair<int, Variant>, LibraryCell> tiles;
    source.cells.forEachTile([&](CellPos from, Cell cell) {
        const CellPos inMap = from + source.corner;
        const PixelPos foot = PixelPos{inMap.x * grid.width, (inMap.y + 1) * grid.height} - conversion.area.corner();
        const CellPos pos = cellAt(foot - PixelPos{0, 1}, side);
        variant.shiftX = foot.x - pos.x * side;
        variant.shiftY = foot.y - (pos.y + 1) * side;
        const auto [tile, isNew] = tiles.try_emplace({cell.tile(), variant});
        if (isNew)
            tile->second = tileFor(conversion, source, cell.tile(), variant);
        if (tile->second.cell.empty())
            return;

        auto layer = std::ranges::find_if(layers, [&](const Layer& each) { return each.at(pos).cell.empty(); });
        if (layer == layers.end()) {
            layer = layers.insert(layer, source.layer);
            layer->cells = Grid(conversion.size());
            layer->id = {};
        }
        layer->library = layer->library ? layer->library : tile->second.library;
        layer->editCellsFrom(tile->second.library).set(pos, tile->second.cell.turned(cell.flips()));
    });
    return layers;
}

} // namespace

std::vector<Layer> placeTiles(const Conversion& conversion, MapLayer& source) {
    const Variant variant{.solid = namesCollision(source.layer.name) && !conversion.map.isOurs};
    if (variant.solid)
        conversion.notes.add(QT_TRANSLATE_NOOP("Words", "every tile is solid in layers named for collision"),
                             source.layer.name);
    std::vector<Layer> layers = conversion.map.grid == PixelSize{conversion.side, conversion.side}
                                    ? std::vector{renumberedLayer(conversion, source, variant)}
                                    : regriddedLayers(conversion, source, variant);
    if (layers.size() > 1)
        conversion.notes.add(QT_TRANSLATE_NOOP("Words",
                                               "where a cell holds several tiles, a layer becomes several, and "
                                               "tiles that overlap may do so in another order"),
                             source.layer.name);
    for (Layer& layer : layers)
        layer.dropBlankGrids();
    return layers;
}

} // namespace scrollwork::tmx
