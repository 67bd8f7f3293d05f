#pragma once

#include "core/play/level_stage.h"
#include "core/targets/gba/compiled.h"

namespace scrollwork::gba {

/// The pictures of the level's sprites and of the score panel, cut into subsprites. Equal ones are stored once.
CompiledSprites compileSprites(const LevelStage& level, const Colours& colours);

} // namespace scrollwork::gba
