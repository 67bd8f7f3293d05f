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
    drawPart(target, clip, corner, picture, picture.bounds(), flips, transparent);
}

void drawPart(Image& target, PixelRect clip, PixelPos corner, const Image& sheet, PixelRect from, Flips flips,
              std::optional<std::uint8_t> transparent) {
    const PixelSize shown = flips.diagonal ? PixelSize{from.height, from.width} : from.size();
    const PixelRect area = PixelRect::at(corner, shown).intersected(clip).intersected(target.bounds());
    if (area.empty())
        return;
    const PixelPos first = from.corner() + flips.source(area.corner() - corner, shown);
    const std::ptrdiff_t across = (flips.horizontal ? -1 : 1) * (flips.diagonal ? sheet.width() : 1);
    const std::ptrdiff_t down = (flips.vertical ? -1 : 1) * (flips.diagonal ? 1 : sheet.width());
    const std::ptrdiff_t stride = target.width();
    const std::uint8_t* const source = sheet.row(first.y) + first.x;
    std::uint8_t* const destination = target.row(area.y) + area.x;
    const int skipped = transparent ? *transparent : -1;
    for (int y = 0; y < area.height; ++y) {
        const std::uint8_t* read = source + y * down;
        std::uint8_t* write = destination + y * stride;
        if (across != 1) {
            for (int x = 0; x < area.width; ++x)
                if (const std::uint8_t index = read[x * across]; index != skipped)
                    write[x] = index;
        } else if (transparent) {
            copyOpaquePixels(write, read, area.width, *transparent);
        } else {
            std::memcpy(write, read, area.width);
        }
    }
}

void drawSprites(Image& target, PixelRect clip, PixelPos offset, std::span<const SceneSprite> sprites) {
    for (const SceneSprite& sprite : sprites) {
        const Flips flips{.horizontal = sprite.mirrored};
        if (!sprite.silhouette) {
            drawPicture(target, clip, sprite.corner + offset, *sprite.picture, flips, 0);
            continue;
        }
        const PixelRect place = sprite.bounds().moved(offset);
        forEachPoint(place.intersected(clip).intersected(target.bounds()), [&](PixelPos at) {
            if (sprite.picture->at(flips.source(at - place.corner(), place.size())) != 0)
                target.set(at, *sprite.silhouette);
        });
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
