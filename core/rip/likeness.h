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
    int given = 0; ///< The tiles before this one stay whatever happens, and cost nothing.
    int most = 1;  ///< How many of the others may stay; at least 1.
    bool flips = false;
};

/// For each tile, the one that stands in for it, which is itself if it stays. Tiles are kept one by one, each time the
/// one that is worst served so far, going by its difference in colour times its uses.
std::vector<TurnedTile> chooseStandIns(const std::vector<FoundTile>& tiles, TileBudget budget, const Colours& colours,
                                       std::optional<std::uint8_t> transparent, Progress& progress);

} // namespace scrollwork
