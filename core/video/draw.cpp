#include "core/video/draw.h"

#include <cstring>

namespace scrollwork {
namespace {

/// Eight pixels at a time, since nearly every tile and sprite is drawn through here.
void copyOpaquePixels(std::uint8_t* to, const std::uint8_t* from, int count, std::uint8_t transparent) {
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    constexpr std::uint64_t lowBits = eachByte * 0x7f;
    int x = 0;
    for (; x + 8 <= count; x += 8) {
        std::uint64_t over = 0;
        std::uint64_t under = 0;
        std::memcpy(&over, from + x, 8);
        std::memcpy(&under, to + x, 8);
        const std::uint64_t unlike = over ^ eachByte * transparent;
        const std::uint64_t opaque = ((((unlike & lowBits) + lowBits) | unlike) >> 7 & eachByte) * 0xff;
        under = (over & opaque) | (under & ~opaque);
        std::memcpy(to + x, &under, 8);
    }
    for (; x < count; ++x)
        if (from[x] != transparent)
            to[x] = from[x];
}

} // namespace

void drawPicture(Image& target, PixelRect clip, PixelPos corner, const Image& picture, Flips flips,
                 std::optional<std::uint8_t> transparent) {
    const PixelSize shown = flips.diagonal ? PixelSize{picture.height(), picture.width()} : picture.size();
    const PixelRect area = PixelRect::at(corner, shown).intersected(clip).intersected(target.bounds());
    const int step = (flips.horizontal ? -1 : 1) * (flips.diagonal ? picture.width() : 1);
    const int skipped = transparent ? *transparent : -1;
    for (int y = area.y; y < area.bottom(); ++y) {
        const PixelPos first = flips.source(PixelPos{area.x, y} - corner, shown);
        const std::uint8_t* from = picture.row(first.y) + first.x;
        std::uint8_t* to = target.row(y) + area.x;
        if (step != 1) {
            for (int x = 0; x < area.width; ++x)
                if (const std::uint8_t index = from[x * step]; index != skipped)
                    to[x] = index;
        } else if (transparent) {
            copyOpaquePixels(to, from, area.width, *transparent);
        } else {
            std::memcpy(to, from, area.width);
        }
    }
}

void drawCell(Image& target, PixelRect clip, PixelPos corner, const Library& library, Cell cell) {
    if (const Tile* tile = library.tileOf(cell))
        drawPicture(target, clip, corner, *tile->pixels, cell.flips(), library.transparent);
}

void drawGrid(Image& target, PixelPos view, const Grid& cells, const Library& library, int tileSize) {
    forEachPoint(cellsUnder(target.bounds().moved(view), tileSize).intersected(cells.bounds()), [&](CellPos at) {
        drawCell(target, target.bounds(), cornerOf(at, tileSize) - view, library, cells.at(at));
    });
}

Image drawLevel(const Project& project, const Level& level, PixelRect area, std::uint8_t uncovered) {
    Image picture(area.size(), level.backdrop.value_or(uncovered));
    for (const int index : level.drawingOrder())
        if (const Layer& layer = level.layers[index]; layer.depth != Depth::Unseen)
            drawGrid(picture, area.corner(), layer.cells, project.libraries[layer.library], project.tileSize);
    return picture;
}

} // namespace scrollwork
