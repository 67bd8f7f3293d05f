#pragma once

#include "core/flatten/bake_layer.h"

#include <map>

namespace scrollwork {

/// What stands in on a machine for those of a level's layers that are not plain.
struct FlatLevel {
    std::map<int, FlatLayer> layers; ///< By layer number. Their libraries are indexed.
    Colours colours;                 ///< The level's palette, with their colours in its free entries.
    bool lostColours = false;
};

FlatLevel flattenLevel(const Project& project, const Level& level, Target machine, Progress& progress);

} // namespace scrollwork
