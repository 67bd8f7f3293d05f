#include "core/model/library.h"

namespace scrollwork {

Attributes Library::attributesOf(Cell cell) const {
    const Tile* tile = tileOf(cell);
    return tile ? flipped(tile->attributes, cell.flips()) : Attributes{};
}

Cell Library::animated(Cell cell, std::int64_t milliseconds) const {
    const Tile* tile = tileOf(cell);
    if (!tile)
        return cell;
    std::int64_t period = 0;
    for (const AnimationFrame& frame : tile->animation)
        period += frame.milliseconds;
    std::int64_t remaining = period > 0 ? milliseconds % period : 0;
    for (const AnimationFrame& frame : tile->animation) {
        remaining -= frame.milliseconds;
        if (remaining < 0)
            return Cell(frame.tile, cell.flips());
    }
    return cell;
}

std::vector<Tile> cutTiles(const Image& sheet, int tileSize, std::uint8_t padding) {
    std::vector<Tile> tiles;
    forEachPoint(cellsUnder(sheet.bounds(), tileSize), [&](CellPos place) {
        tiles.push_back({.pixels = sheet.copied(pixelsOf(CellRect::at(place), tileSize), padding)});
    });
    return tiles;
}

Image sheetOf(const Library& library, int tileSize) {
    Image sheet(pixelsOf(CellRect::at({}, library.sheetSize()), tileSize).size(), library.transparent.value_or(0));
    for (int tile = 0; tile < library.tileCount(); ++tile) {
        const Image& pixels = *library.tiles[tile].pixels;
        sheet.overwrite(cornerOf(library.placeOf(tile), tileSize), pixels, pixels.bounds());
    }
    return sheet;
}

} // namespace scrollwork
