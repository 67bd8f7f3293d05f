#pragma once

#include "core/play/trail.h"
#include "core/proof/search.h"

namespace scrollwork::proof {

/// A route that a PlaySession has played to the goal.
struct Playback {
    std::vector<Input> replay;
    Trail trail;
};

/// Replays the route of `playerSearch` in the full game, enemies included. If they spoil it, searches the full game
/// along that route. If there is no route, searches the full game guided by `towardsGoal`.
std::optional<Playback> verifyRoute(const Task& task, const Search& playerSearch, const StateQuantizer& quantizer,
                                    const Search::Heuristic& towardsGoal, StepBudget& budget);

} // namespace scrollwork::proof
