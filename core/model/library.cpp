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

PixelRect Library::boundsOf(Cell cell, int tileSize) const {
    const Tile* tile = tileOf(cell);
    if (!tile)
        return {};
    const PixelRect shown = cell.flips().turn(tile->pixels->bounds(), tile->pixels->bounds());
    return shown.moved(offset + PixelPos{0, tileSize - shown.height});
}

CellRect Library::reach(int tileSize) const {
    int longest = tileSize;
    for (int tile = 0; collection && tile < tileCount(); ++tile)
        longest = std::max({longest, tiles[tile].pixels->width(), tiles[tile].pixels->height()});
    return cellsUnder({offset.x, offset.y + tileSize - longest, longest, longest}, tileSize);
}

std::vector<Tile> cutTiles(const Image& sheet, int tileSize, Pixel padding) {
    std::vector<Tile> tiles;
    forEachPoint(cellsUnder(sheet.bounds(), tileSize), [&](CellPos place) {
        tiles.push_back({.pixels = sheet.copied(pixelsOf(CellRect::at(place), tileSize), padding)});
    });
    return tiles;
}

std::vector<PixelRect> tileRects(const Library& library, int tileSize) {
    std::vector<PixelRect> rects;
    PixelPos next;
    int bottom = 0;
    for (const Tile& tile : library.tiles) {
        if (rects.size() % library.columns == 0)
            next = {0, bottom};
        rects.push_back(PixelRect::at(next, library.collection ? tile.pixels->size() : PixelSize{tileSize, tileSize}));
        next.x = rects.back().right();
        bottom = std::max(bottom, rects.back().bottom());
    }
    return rects;
}

PixelSize sheetPixels(const Library& library, int tileSize) {
    if (!library.collection)
        return pixelsOf(CellRect::at({}, library.sheetSize()), tileSize).size();
    PixelRect covered;
    for (const PixelRect rect : tileRects(library, tileSize))
        covered = covered.united(rect);
    return covered.size();
}

Image sheetOf(const Library& library, int tileSize) {
    const std::vector<PixelRect> rects = tileRects(library, tileSize);
    Image sheet(sheetPixels(library, tileSize), library.format, library.transparent.value_or(0));
    for (int tile = 0; tile < library.tileCount(); ++tile)
        sheet.overwrite(rects[tile].corner(), *library.tiles[tile].pixels, library.tiles[tile].pixels->bounds());
    return sheet;
}

} // namespace scrollwork
