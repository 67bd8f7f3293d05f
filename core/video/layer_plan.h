#pragma once

#include "core/model/level.h"

#include <vector>

namespace scrollwork {

/// One of the Game Boy Advance's backgrounds.
struct PlannedLayer {
    std::vector<int> sources; ///< The level's layers that it shows, from back to front.
    Parallax parallax;
    bool inFront = false;

    bool operator==(const PlannedLayer&) const = default;
};

/// The level's seen layers that hold anything, from back to front. While they are more than the hardware has,
/// neighbours that move together on one side of the sprites are joined, those that overlap least first. If that
/// cannot be done, too many remain.
std::vector<PlannedLayer> planLayers(const Level& level);

} // namespace scrollwork
