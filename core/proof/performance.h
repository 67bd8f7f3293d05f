#pragma once

#include "core/play/trail.h"
#include "core/proof/search.h"

namespace scrollwork::proof {

/// A route as a PlaySession has played it to the goal.
struct Performance {
    std::vector<Input> replay;
    Trail trail;
};

/// Makes a route that holds in the whole game out of what a lone pawn's search has found. If the lone route does not
/// survive the enemies, the whole game is searched along it. If there is none, it is searched as `towardsGoal` leads.
std::optional<Performance> perform(const Quest& quest, const Search& lone, const Grain& grain,
                                   const Search::Guide& towardsGoal, Allowance& allowance);

} // namespace scrollwork::proof
