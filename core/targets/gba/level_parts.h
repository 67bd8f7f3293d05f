#pragma once

#include "core/model/progress.h"
#include "core/play/level_map.h"
#include "core/play/level_stage.h"
#include "core/targets/gba/layer_art.h"

/// The parts that compileLevel puts together.
namespace scrollwork::gba {

constexpr int maxKinds = 1 << 16;

/// The layer's bank of metatiles, its maps and its records. Equal maps are stored once.
CompiledLayer compileLayer(const Project& project, const Level& level, LayerArt& art, Progress& progress);

/// Compiles the collision of every cell, even outside the rooms, since locks do not stop the player. The tiles that
/// destroyed blocks leave are added to `layers`. Stops early past maxKinds.
CompiledCollision compileCollision(const Project& project, const Level& level, const LevelMap& map,
                                   std::span<LayerArt> layers, Progress& progress);

/// The pictures of the level's sprites and of the score panel, cut into subsprites. Equal ones are stored once.
CompiledSprites compileSprites(const LevelStage& level, const Colours& colours);

} // namespace scrollwork::gba
