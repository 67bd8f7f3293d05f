#pragma once

#include "core/game/state.h"
#include "core/play/level_stage.h"

namespace scrollwork {

/// What to draw. The state must have been reconciled with the level.
Scene sceneOf(const game::State& state, const LevelStage& level, std::vector<DestroyedCell> destroyed);

/// The colour of a sprite that flashes.
std::uint8_t flashIndex(const LevelStage& level);

/// Unpacks the list, for Scene::destroyed.
std::vector<DestroyedCell> destroyedCells(const game::DestroyedBlocks& blocks, const LevelMap& map);

} // namespace scrollwork
