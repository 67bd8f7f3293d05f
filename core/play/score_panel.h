#pragma once

#include "core/game/stage.h"
#include "core/play/level_sprites.h"

namespace scrollwork {

/// One of the pictures that core/game/panel.h lays out; an empty one if the stage's rules never show it.
Shared<Image> panelPicture(int number, const game::Stage& stage, const LevelSprites& sprites);

} // namespace scrollwork
