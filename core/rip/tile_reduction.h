#pragma once

#include "core/library/tile_index.h"
#include "core/model/palette.h"
#include "core/model/progress.h"

namespace scrollwork {

struct FoundTile {
    Shared<Image> pixels;
    int uses = 0;
};

struct TileBudget {
    int existing = 0; ///< This many tiles at the start are always kept, and do not count against `most`.
    int most = 1;     ///< How many of the others may stay; at least 1.
    bool flips = false;
};

/// Each tile's replacement, or itself if it is kept. Greedy: each step keeps the tile with the largest error, which is
/// the colour difference from its current replacement times its uses.
std::vector<TurnedTile> chooseReplacements(const std::vector<FoundTile>& tiles, TileBudget budget,
                                           const Colours& colours, std::optional<std::uint8_t> transparent,
                                           Progress& progress);

} // namespace scrollwork
