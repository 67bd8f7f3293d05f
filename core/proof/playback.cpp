#include "core/proof/playback.h"

#include "core/play/session.h"
#include "core/proof/game_simulator.h"

namespace scrollwork::proof {
namespace {

std::optional<Playback> playBack(const Task& task, const std::vector<Input>& script, StepBudget& budget) {
    const LevelId level{task.stage().key};
    PlaySession session(task.world().project(), level);
    Outcome outcome = task.meetsCell(session.playerBody()) ? Outcome::ReachedGoal : Outcome::Playing;
    for (auto next = script.begin(); outcome == Outcome::Playing && next != script.end();) {
        budget.spend(1);
        const game::LevelKey before = session.state().level;
        session.step(session.state().waits() ? Input{} : *next++);
        outcome = outcomeOf(task, before, session.state());
    }
    if (outcome != Outcome::ReachedGoal)
        return {};
    return Playback{session.replay(), session.trail(level)};
}

/// Ranks a state by the distance to the goal of the matching state in the player-only search.
Search::Heuristic heuristicAlong(const Search& playerSearch) {
    const std::vector<int> distances = distancesTo(playerSearch, playerSearch.lastSteps());
    auto byKey = std::make_shared<KeyIndex>();
    for (std::size_t node = 0; node < distances.size(); ++node) {
        constexpr int deadEnd = 1 << 24;
        const int distance = distances[node] < 0 ? deadEnd : distances[node];
        int& least = (*byKey)[playerSearch.nodes()[node].key];
        least = least == KeyIndex::none ? distance : std::min(least, distance);
    }
    return [byKey](const Snapshot&, std::uint64_t key) {
        const int distance = byKey->find(key);
        return distance == KeyIndex::none ? std::nullopt : std::optional(distance);
    };
}

} // namespace

std::optional<Playback> verifyRoute(const Task& task, const Search& playerSearch, const StateQuantizer& quantizer,
                                    const Search::Heuristic& towardsGoal, StepBudget& budget) {
    if (playerSearch.arrived()) {
        std::vector<Input> script = scriptOf(playerSearch.route());
        if (std::optional<Playback> peaceful = playBack(task, script, budget))
            return peaceful;
        // Holding Shoot does not affect movement, so even a route with no slack still works.
        for (Input& keys : script)
            keys = keys.with(Key::Shoot);
        if (std::optional<Playback> armed = playBack(task, script, budget))
            return armed;
    }
    // Without a player-only route he stays unarmed, since he needs live enemies to bounce off.
    GameSimulator simulator(task, playerSearch.arrived());
    Search search(task, simulator, quantizer, playerSearch.arrived() ? heuristicAlong(playerSearch) : towardsGoal);
    search.run(budget);
    return search.arrived() ? playBack(task, scriptOf(search.route()), budget) : std::nullopt;
}

} // namespace scrollwork::proof
