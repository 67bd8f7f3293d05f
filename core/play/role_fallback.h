#pragma once

#include "core/model/sprites.h"

namespace scrollwork {

/// The frames with the role or, if there are none, with the first of its fallback roles that has any. May be empty.
std::vector<SpriteFrame> framesForRole(Role role, const std::vector<SpriteFrame>& frames);

} // namespace scrollwork
