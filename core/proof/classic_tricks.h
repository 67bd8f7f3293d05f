#pragma once

#include "core/proof/envelope.h"

#include <functional>
#include <initializer_list>
#include <vector>

namespace scrollwork::proof {

using Shapes = std::vector<game::Shape>;

/// Those of the roles' frames that collide differently.
Shapes shapesOf(const game::Cast& cast, std::initializer_list<Role> roles);

/// How far left a classic player can back through walls. Nothing if that is a tile outside the level, where all is
/// floor.
std::optional<int> leftmostByTricks(const Survey& survey);

/// Bounds how far a classic player gets from `start` with kicks and shots, by which he can stand in mid-air, glide
/// down, jump from there, and back through walls. Nothing stops him here but the level's edges: only the want of a
/// floor holds him back. `touch` is given all the places for his foot, and returns false to stop. True when all have
/// been given.
bool followTricks(const Survey& survey, PixelPos start, const std::function<bool(PixelRect)>& touch);

} // namespace scrollwork::proof
