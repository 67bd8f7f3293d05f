#pragma once

#include "core/play/trail.h"
#include "core/proof/search.h"

namespace scrollwork::proof {

/// A route that a PlaySession has played to the goal.
struct Performance {
    std::vector<Input> replay;
    Trail trail;
};

/// Replays the route of `playerSearch` in the full game, enemies included. If they spoil it, searches the full game
/// along that route. If there is no route, searches the full game guided by `towardsGoal`.
std::optional<Performance> perform(const Quest& quest, const Search& lone, const Grain& grain,
                                   const Search::Guide& towardsGoal, Allowance& allowance);

} // namespace scrollwork::proof
