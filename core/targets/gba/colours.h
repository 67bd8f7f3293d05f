#pragma once

#include "core/colours/colour_fitting.h"
#include "core/video/layer_plan.h"

namespace scrollwork::gba {

/// Five bits a channel, red lowest.
std::vector<std::uint16_t> hardwarePalette(const Colours& colours);

/// A level's background palette. The hardware shows entry 0 behind everything and never draws it in a tile, so the
/// backdrop moves there, and tiles that do draw index 0 get another entry for it.
struct BackgroundColours {
    BackgroundColours(const Project& project, const Level& level, const std::vector<PlannedLayer>& plan);

    std::vector<std::uint16_t> palette;
    IndexMap entryOf = unchangedIndices(); ///< For each of the project's indices.
    /// The layer that may leave index 0 undrawn, since only the same colour is behind it; or -1.
    int keepsZero = -1;
    bool exact = true; ///< False if no entry was free for index 0, so that it uses the nearest colour.
};

} // namespace scrollwork::gba
