#include "core/library/tile_index.h"

#include "core/base/hash.h"

#include <random>

namespace scrollwork {
namespace {

bool showsAs(const Image& tile, Flips flips, const Image& wanted) {
    if (!flips.any())
        return tile == wanted;
    const PixelSize size = wanted.size();
    if (tile.isTrueColour() || size.width != size.height || tile.size() != size)
        return tile.turned(flips) == wanted;
    const int step = (flips.horizontal ? -1 : 1) * (flips.diagonal ? size.width : 1);
    for (int y = 0; y < size.height; ++y) {
        const PixelPos first = flips.source(PixelPos{0, y}, size);
        const std::uint8_t* source = tile.row(first.y) + first.x;
        const std::uint8_t* row = wanted.row(y);
        for (std::ptrdiff_t x = 0; x < size.width; ++x)
            if (source[x * step] != row[x])
                return false;
    }
    return true;
}

} // namespace

TileIndex::TileIndex(int tileSize) : m_pixelKeys(std::size_t(tileSize) * tileSize) {
    std::mt19937_64 random(tileSize);
    std::ranges::generate(m_indexKeys, std::ref(random));
    const PixelSize size{tileSize, tileSize};
    forEachPoint(PixelRect::at({}, size), [&](PixelPos pixel) {
        const std::uint64_t key = random() | 1;
        for (const Flips flips : allFlips) {
            const PixelPos twin = flips.source(pixel, size);
            m_pixelKeys[twin.y * tileSize + twin.x] = key;
        }
    });
}

std::uint64_t TileIndex::hashOf(const Image& pixels) const {
    std::uint64_t hash = 0;
    // A collection's tile may be of any size, for which there are no keys.
    if (pixels.width() != pixels.height() || pixels.size().area() != std::ssize(m_pixelKeys)) {
        for (const std::uint8_t index : pixels.pixels())
            hash += m_indexKeys[index];
        for (const Pixel colour : pixels.colours())
            hash += mixHash(0, colour);
        return hash;
    }
    const std::uint64_t* pixelKey = m_pixelKeys.data();
    const std::uint64_t* indexKeys = m_indexKeys.data();
    for (const std::uint8_t index : pixels.pixels())
        hash += indexKeys[index] * *pixelKey++;
    for (const Pixel colour : pixels.colours())
        hash += mixHash(0, colour) * *pixelKey++;
    return hash;
}

void TileIndex::add(int tile, const Shared<Image>& pixels) {
    m_entries[hashOf(*pixels)].push_back({tile, pixels});
}

std::optional<TurnedTile> TileIndex::find(const Image& pixels, const std::function<bool(TurnedTile)>& accepts) const {
    const auto alike = m_entries.find(hashOf(pixels));
    if (alike == m_entries.end())
        return {};
    for (const Flips flips : allFlips)
        for (const Entry& entry : alike->second)
            if (const TurnedTile turned{entry.tile, flips}; accepts(turned) && showsAs(*entry.pixels, flips, pixels))
                return turned;
    return {};
}

} // namespace scrollwork
