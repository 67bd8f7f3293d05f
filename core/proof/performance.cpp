#include "core/proof/performance.h"

#include "core/play/session.h"
#include "core/proof/game_pawn.h"

namespace scrollwork::proof {
namespace {

std::optional<Performance> playBack(const Quest& quest, const std::vector<Input>& script, Allowance& allowance) {
    const LevelId level{quest.stage().key};
    PlaySession session(quest.world().project(), level);
    Outcome outcome = quest.meetsCell(session.playerBody()) ? Outcome::Arrives : Outcome::Plays;
    for (auto next = script.begin(); outcome == Outcome::Plays && next != script.end();) {
        allowance.spend(1);
        const game::LevelKey before = session.state().level;
        session.step(session.state().waits() ? Input{} : *next++);
        outcome = outcomeOf(quest, before, session.state());
    }
    if (outcome != Outcome::Arrives)
        return {};
    return Performance{session.replay(), session.trail(level)};
}

/// Ranks a state by the distance to the goal of the matching state in the player-only search.
Search::Guide guideAlong(const Search& lone) {
    const std::vector<int> distances = distancesTo(lone, lone.lastSteps());
    auto byKey = std::make_shared<KeyIndex>();
    for (std::size_t node = 0; node < distances.size(); ++node) {
        constexpr int deadEnd = 1 << 24;
        const int distance = distances[node] < 0 ? deadEnd : distances[node];
        int& least = (*byKey)[lone.nodes()[node].key];
        least = least == KeyIndex::none ? distance : std::min(least, distance);
    }
    return [byKey](const Pose&, std::uint64_t key) {
        const int distance = byKey->find(key);
        return distance == KeyIndex::none ? std::nullopt : std::optional(distance);
    };
}

} // namespace

std::optional<Performance> perform(const Quest& quest, const Search& lone, const Grain& grain,
                                   const Search::Guide& towardsGoal, Allowance& allowance) {
    if (lone.arrived()) {
        std::vector<Input> script = scriptOf(lone.route());
        if (std::optional<Performance> peaceful = playBack(quest, script, allowance))
            return peaceful;
        // Holding Shoot does not affect movement, so even a route with no slack still works.
        for (Input& keys : script)
            keys = keys.with(Key::Shoot);
        if (std::optional<Performance> armed = playBack(quest, script, allowance))
            return armed;
    }
    // Without a player-only route he stays unarmed, since he needs live enemies to bounce off.
    GamePawn pawn(quest, lone.arrived());
    Search search(quest, pawn, grain, lone.arrived() ? guideAlong(lone) : towardsGoal);
    search.run(allowance);
    return search.arrived() ? playBack(quest, scriptOf(search.route()), allowance) : std::nullopt;
}

} // namespace scrollwork::proof
