#pragma once

#include "core/model/sprites.h"

#include <vector>

namespace scrollwork {

/// Sprites for a project that has none: a figure two tiles tall, enemies and markers. Every role but None has a frame,
/// and the first 37 are those of classicRoles. They use the nearest of `colours`, and index 0 only for transparency.
std::vector<SpriteFrame> standInFrames(int tileSize, const Colours& colours);

} // namespace scrollwork
