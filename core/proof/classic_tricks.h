#pragma once

#include "core/proof/envelope.h"

#include <functional>
#include <initializer_list>
#include <vector>

namespace scrollwork::proof {

using Shapes = std::vector<game::Shape>;

/// The distinct shapes among the roles' frames.
Shapes shapesOf(const game::SpriteTable& sprites, std::initializer_list<Role> roles);

/// How far left a classic player can back through walls. Nothing if he can get a tile outside the level, where
/// everything counts as floor.
std::optional<int> leftmostByTricks(const EnvelopeQuery& query);

/// Bounds how far a classic player gets from `start` with kicks and shots, which let him stand in mid-air, glide down,
/// jump from there and back through walls. It ignores walls, so only the level's edges and missing floors limit him.
/// `touch` receives every foot position, and returns false to stop. True when the flood is complete.
bool followTricks(const EnvelopeQuery& query, PixelPos start, const std::function<bool(PixelRect)>& touch);

} // namespace scrollwork::proof
