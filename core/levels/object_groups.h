#pragma once

#include "core/levels/objects.h"

namespace scrollwork {

/// Sorted indices into a level's objects.
using ObjectGroup = std::vector<int>;

ObjectGroup objectsTouching(const Level& level, PixelRect area);

/// Moves them together by `by`, in multiples of `step` pixels, as far as keeps them all in the level.
void moveObjects(Level& level, const ObjectGroup& group, PixelPos by, int step, int tileSize);

/// Places a copy of the group beside it, without any start object. Returns the copies.
ObjectGroup duplicateObjects(Level& level, const ObjectGroup& group, int tileSize);

void removeObjects(Level& level, const ObjectGroup& group);

} // namespace scrollwork
