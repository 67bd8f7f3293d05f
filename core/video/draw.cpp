#include "core/video/draw.h"

#include <cstring>

namespace scrollwork {
namespace {

/// A run of a fixed length, which compilers turn into a few vector instructions.
template <int length>
void copyRun(std::uint8_t* to, const std::uint8_t* from, std::optional<std::uint8_t> transparent) {
    std::uint8_t over[length];
    std::memcpy(over, from, length);
    if (transparent) {
        std::uint8_t under[length];
        std::memcpy(under, to, length);
        const std::uint8_t skipped = *transparent;
        for (int x = 0; x < length; ++x) {
            const std::uint8_t mask = over[x] == skipped ? 0xff : 0;
            over[x] = (under[x] & mask) | (over[x] & ~mask);
        }
    }
    std::memcpy(to, over, length);
}

/// Covers an area at least `length` wide with upright strips. The last may overlap the one before, which does no harm.
template <int length>
void copyStrips(std::uint8_t* to, std::ptrdiff_t toStride, const std::uint8_t* from, std::ptrdiff_t fromStride,
                PixelSize size, std::optional<std::uint8_t> transparent) {
    for (int next = 0; next < size.width; next += length) {
        const int x = std::min(next, size.width - length);
        for (int y = 0; y < size.height; ++y)
            copyRun<length>(to + y * toStride + x, from + y * fromStride + x, transparent);
    }
}

} // namespace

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
    if (across == 1 && area.width >= 16) {
        copyStrips<16>(destination, stride, source, down, area.size(), transparent);
    } else if (across == 1 && area.width >= 8) {
        copyStrips<8>(destination, stride, source, down, area.size(), transparent);
    } else {
        const int skipped = transparent ? *transparent : -1;
        for (int y = 0; y < area.height; ++y)
            for (int x = 0; x < area.width; ++x)
                if (const std::uint8_t index = source[y * down + x * across]; index != skipped)
                    destination[y * stride + x] = index;
    }
}

void drawSprites(Image& target, PixelRect clip, PixelPos offset, std::span<const SceneSprite> sprites) {
    for (const SceneSprite& sprite : sprites) {
        const Flips flips{.horizontal = sprite.mirrored};
        if (!sprite.silhouette) {
            drawPart(target, clip, sprite.corner + offset, *sprite.picture, sprite.picture->bounds(), flips, 0);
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
        drawPart(target, clip, corner, *tile->pixels, tile->pixels->bounds(), cell.flips(), library.transparent);
}

} // namespace scrollwork
