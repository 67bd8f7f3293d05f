#pragma once

#include "core/base/attributes.h"

namespace scrollwork::game {

/// What a cell does in play, over all of its layers: the four solid sides, then one bit for each behaviour.
using Traits = std::uint16_t;

constexpr Traits traitOf(Behaviour behaviour) {
    return behaviour == Behaviour::None ? Traits{} : attributeBit(firstFreeBit - 1 + int(behaviour));
}

constexpr bool has(Traits traits, Behaviour behaviour) {
    return traits & traitOf(behaviour);
}

constexpr bool isWall(Traits traits) {
    return (traits & solidSides) == solidSides;
}

constexpr Traits destructible = traitOf(Behaviour::Breakable) | traitOf(Behaviour::Collectable);

/// How often one cell can be destroyed (a crate that leaves a coin: twice). The cap ends cycles of such tiles.
constexpr int maxDamage = 4;

} // namespace scrollwork::game
