#pragma once

#include "core/levels/objects.h"

namespace scrollwork {

/// Sorted indices into a level's objects.
using ObjectGroup = std::vector<int>;

/// Those on hidden or locked layers do not count.
ObjectGroup objectsTouching(const Level& level, PixelRect area);

/// Moves them together by `by`, in multiples of `step` pixels, as far as keeps them all in the level.
void moveObjects(Level& level, const ObjectGroup& group, PixelPos by, int step, int tileSize);

/// Places a copy of the group beside it, without a start or any object past its type's limit. Returns the copies.
ObjectGroup duplicateObjects(Level& level, const ObjectGroup& group, const TypeCatalogue& types, int tileSize);

/// Turns them as one about their middle.
void turnObjects(Level& level, const ObjectGroup& group, Flips flips);

/// Puts them in front of all others, or behind them.
void restackObjects(Level& level, const ObjectGroup& group, bool toFront);

/// Also removes the actions of events that nothing else fires.
void removeObjects(Level& level, const ObjectGroup& group);

PixelRect extentOf(const Level& level, const ObjectGroup& group);

} // namespace scrollwork
