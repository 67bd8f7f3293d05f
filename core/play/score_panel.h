#pragma once

#include "core/game/state.h"
#include "core/play/level_cast.h"
#include "core/video/scene.h"

namespace scrollwork {

/// The score, the lives and any notice, in the screen's pixels.
std::vector<SceneSprite> scorePanel(const game::State& state, const game::Stage& stage, const LevelCast& cast);

} // namespace scrollwork
