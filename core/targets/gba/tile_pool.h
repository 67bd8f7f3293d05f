#pragma once

#include "core/model/image.h"
#include "core/targets/gba/compiled.h"

#include <map>
#include <string>
#include <unordered_map>

namespace scrollwork::gba {

/// A level's hardware tiles, with equal and flipped ones merged; tile 0 is blank. An animated tile takes one slot, into
/// which its frames are copied in turn.
class TilePool {
public:
    TilePool();

    /// The entry that shows the 8 x 8 pixels at `corner` in `frames`. `ends` has the time at which each frame ends.
    MapEntry add(std::span<const Image> frames, PixelPos corner, const std::vector<std::uint32_t>& ends);

    /// So far past the limit that adding more tiles is pointless.
    bool overflowed() const { return m_count >= 32 * tileLimit(1); }
    CompiledTiles compiled() const;

private:
    /// The tiles that share one timing.
    struct TimingGroup {
        std::unordered_map<std::string, int> numbers; ///< By the pixels of all frames.
        std::vector<std::pair<int, std::string>> tiles;
    };

    std::map<std::vector<std::uint32_t>, TimingGroup> m_groups; ///< By frame end times; none for still tiles.
    int m_count = 0;
};

} // namespace scrollwork::gba
