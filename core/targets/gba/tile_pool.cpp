#include "core/targets/gba/tile_pool.h"

namespace scrollwork::gba {
namespace {

std::string cutOut(std::span<const Image> frames, PixelPos corner, MapEntry flips) {
    std::string pixels(frames.size() * tileBytes, 0);
    char* next = pixels.data();
    for (const Image& frame : frames)
        for (int y = 0; y < tileSide; ++y) {
            const std::uint8_t* row = frame.row(corner.y + (flips & entryUpsideDown ? tileSide - 1 - y : y)) + corner.x;
            next =
                flips & entryMirrored ? std::reverse_copy(row, row + tileSide, next) : std::copy_n(row, tileSide, next);
        }
    return pixels;
}

} // namespace

TilePool::TilePool() {
    const Image blank({tileSide, tileSide});
    add({&blank, 1}, {}, {});
}

MapEntry TilePool::add(std::span<const Image> frames, PixelPos corner, const std::vector<std::uint32_t>& ends) {
    std::string pixels = cutOut(frames, corner, 0);
    const bool still = std::equal(pixels.begin() + tileBytes, pixels.end(), pixels.begin());
    if (still) {
        frames = frames.first(1);
        pixels.resize(tileBytes);
    }
    TimingGroup& group = still ? m_groups[{}] : m_groups[ends];

    // Numbers past the limit wrap round. Such a level is refused, but its tiles are still counted.
    const auto entryOf = [](int number, int flips) { return MapEntry(number % entryMirrored | flips); };
    for (int flips = 0; flips <= (entryMirrored | entryUpsideDown); flips += entryMirrored)
        if (const auto found = group.numbers.find(cutOut(frames, corner, MapEntry(flips)));
            found != group.numbers.end())
            return entryOf(found->second, flips);
    group.numbers.emplace(pixels, m_count);
    group.tiles.emplace_back(m_count, std::move(pixels));
    return entryOf(m_count++, 0);
}

CompiledTiles TilePool::compiled() const {
    CompiledTiles result{.pixels = Bytes(std::size_t(m_count) * tileBytes)};
    for (const auto& [ends, group] : m_groups) {
        for (const auto& [number, pixels] : group.tiles)
            std::copy_n(pixels.begin(), tileBytes, &result.pixels[std::size_t(number) * tileBytes]);
        if (ends.empty())
            continue;
        result.animations.push_back({.firstEnd = std::uint32_t(result.frameEnds.size()),
                                     .frames = std::uint32_t(ends.size()),
                                     .firstTile = std::uint32_t(result.animatedTiles.size()),
                                     .tiles = std::uint32_t(group.tiles.size()),
                                     .firstPixel = std::uint32_t(result.animatedPixels.size())});
        result.frameEnds.insert(result.frameEnds.end(), ends.begin(), ends.end());
        for (const auto& tile : group.tiles)
            result.animatedTiles.push_back(std::uint16_t(tile.first));
        for (std::size_t frame = 0; frame < ends.size(); ++frame)
            for (const auto& tile : group.tiles)
                append(result.animatedPixels, std::string_view(tile.second).substr(frame * tileBytes, tileBytes));
    }
    return result;
}

} // namespace scrollwork::gba
