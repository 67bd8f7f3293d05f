#pragma once

#include "core/game/collision_map.h"
#include "core/play/level_map.h"

namespace scrollwork {

/// The player's feet in a level that has no start object: on the lowest safe floor near the left edge, or failing
/// that in the first free place near the top left. Places inside the level's rooms come first.
PixelPos defaultStart(const game::Stage& stage, const LevelMap& map);

} // namespace scrollwork
