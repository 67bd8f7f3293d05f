#pragma once

#include "core/proof/simulator.h"

#include <deque>

namespace scrollwork::proof {

/// Simulates the full game, enemies included, with game::step. Each step first plays any cut scene to its end.
class GameSimulator final : public Simulator {
public:
    GameSimulator(const Task& task, bool armed);

    game::CollisionMap collision() const override { return game::CollisionMap(*m_stage, &m_state.destroyed); }
    Outcome step(Input keys) override;
    Snapshot save() override;
    void restore(const Snapshot& snapshot) override;
    std::uint64_t surroundingsKey() const override;
    bool enemyNear() const override { return keyOfEnemies() != 0; }
    bool armed() const override { return m_armed; }
    int cost() const override { return 6 * stepCost(*m_stage) + int(m_stage->enemies.size()) / 16; }
    int mostSnapshots() const override;

private:
    /// The list of destroyed blocks is nine tenths of a state and seldom changes, so saved states share it.
    struct SavedState {
        std::array<std::byte, offsetof(game::State, destroyed)> head;
        int blocks;
        bool bounced;
    };

    void followState();
    std::uint64_t keyOfEnemies() const;

    const Task& m_task;
    bool m_armed;
    game::State m_state;
    const game::Stage* m_stage;
    std::deque<SavedState> m_saved;
    std::deque<game::DestroyedBlocks> m_lists;
    bool m_bounced = false;    ///< He has been in the air since he stomped on an enemy.
    std::optional<int> m_list; ///< The index in m_lists of the state's current list, if saved.
};

/// Classifies one frame of the full game, which began in `level`.
Outcome outcomeOf(const Task& task, game::LevelKey level, const game::State& after);

} // namespace scrollwork::proof
