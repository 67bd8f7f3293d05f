#include "core/art/tile_pictures.h"

namespace scrollwork {

Image pictureOfBlock(const Library& library, const Grid& block, int tileSize) {
    if (const Tile* tile = library.tileOf(block.at({})); tile && library.collection)
        return tile->pixels->turned(block.at({}).flips());
    Image picture(pixelsOf(block.bounds(), tileSize).size(), library.format, library.transparent.value_or(0));
    forEachPoint(block.bounds(), [&](CellPos place) {
        const Cell cell = block.at(place);
        if (const Tile* tile = library.tileOf(cell))
            picture.overwrite(cornerOf(place, tileSize), tile->pixels->turned(cell.flips()), tile->pixels->bounds());
    });
    return picture;
}

void setPixelOfCell(Library& library, Cell cell, PixelPos shown, Pixel colour) {
    Shared<Image>& pixels = library.tiles.at(cell.tile()).pixels;
    const PixelSize shownSize = cell.flips().turn(pixels->bounds(), pixels->bounds()).size();
    if (const PixelPos source = cell.flips().source(shown, shownSize); pixels->pixel(source) != colour)
        pixels.edit().set(source, colour);
}

void redrawBlock(Library& library, const Grid& block, const Image& picture, int tileSize) {
    const Image before = pictureOfBlock(library, block, tileSize);
    forEachPoint(before.bounds(), [&](PixelPos pixel) {
        if (before.pixel(pixel) == picture.pixel(pixel))
            return;
        const CellPos place = library.collection ? CellPos() : cellAt(pixel, tileSize);
        if (const Cell cell = block.at(place); library.tileOf(cell))
            setPixelOfCell(library, cell, pixel - cornerOf(place, tileSize), picture.pixel(pixel));
    });
}

std::optional<int> appendCopy(Library& library, int original) {
    const int number = library.tileCount();
    if (number >= maxTiles)
        return std::nullopt;
    Tile copy = library.tiles.at(original);
    for (AnimationFrame& frame : copy.animation)
        if (frame.tile == original)
            frame.tile = number;
    library.tiles.push_back(std::move(copy));
    return number;
}

int addAnimationFrame(Library& library, int tile, int after, int shows) {
    std::vector<AnimationFrame>& frames = library.tiles.at(tile).animation;
    if (frames.empty())
        frames.push_back({.tile = tile});
    after = std::clamp(after, 0, int(frames.size()) - 1);
    frames.insert(frames.begin() + after + 1, {shows, frames[after].milliseconds});
    return after + 1;
}

void animateInTurn(Library& library, std::span<const int> tiles) {
    std::vector<AnimationFrame> frames;
    for (const int tile : tiles)
        frames.push_back({.tile = tile});
    for (const int tile : tiles) {
        library.tiles.at(tile).animation = frames;
        std::rotate(frames.begin(), frames.begin() + 1, frames.end());
    }
}

} // namespace scrollwork
