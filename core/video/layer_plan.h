#pragma once

#include "core/model/level.h"

#include <vector>

namespace scrollwork {

/// How many of a level's layers can be merged into one of the machine's.
constexpr int maxPlannedSources = 8;

/// One of the Game Boy Advance's backgrounds.
struct PlannedLayer {
    std::vector<int> sources; ///< The level's layers that it shows, from back to front.
    Parallax parallax;
    bool inFront = false;

    bool operator==(const PlannedLayer&) const = default;
};

/// The level's visible, non-empty layers, from back to front. While there are more than the hardware has, neighbours
/// with the same parallax and on the same side of the sprites are merged, least overlap first. The result may still
/// have too many.
std::vector<PlannedLayer> planLayers(const Level& level);

} // namespace scrollwork
