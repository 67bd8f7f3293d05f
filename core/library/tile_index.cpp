#include "core/library/tile_index.h"

#include <random>

namespace scrollwork {
namespace {

bool showsAs(const Image& tile, Flips flips, const Image& wanted) {
    if (!flips.any())
        return tile == wanted;
    const PixelSize size = wanted.size();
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
    const std::uint64_t* pixelKey = m_pixelKeys.data();
    const std::uint64_t* indexKeys = m_indexKeys.data();
    for (const std::uint8_t index : pixels.pixels())
        hash += indexKeys[index] * *pixelKey++;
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
