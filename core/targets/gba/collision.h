#pragma once

#include "core/model/progress.h"
#include "core/play/level_map.h"
#include "core/targets/gba/layer_art.h"

namespace scrollwork::gba {

constexpr int maxKinds = 1 << 16;

/// Compiles the collision of every cell, even outside the rooms, since locks do not stop the player. The tiles that
/// destroyed blocks leave are added to `layers`. Stops early past maxKinds.
CompiledCollision compileCollision(const Project& project, const Level& level, const LevelMap& map,
                                   std::span<LayerArt> layers, Progress& progress);

} // namespace scrollwork::gba
