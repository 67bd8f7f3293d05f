#pragma once

#include "core/model/sprites.h"

namespace scrollwork {

/// The frames that have the role or, if none has, those of the nearest role that some have. May be empty.
std::vector<SpriteFrame> framesPlaying(Role role, const std::vector<SpriteFrame>& frames);

} // namespace scrollwork
