#pragma once

#include "core/targets/dos/dos_game.h"

namespace scrollwork {

/// The game's 37 frames in its seven usual lists, chosen from `frames` by role. A missing pose falls back to a related
/// one, and a missing character to a stand-in in the fixed colours.
std::vector<DosSpriteList> classicSpriteLists(const std::vector<SpriteFrame>& frames);

} // namespace scrollwork
