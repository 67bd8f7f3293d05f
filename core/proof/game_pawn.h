#pragma once

#include "core/proof/pawn.h"

#include <deque>

namespace scrollwork::proof {

/// Simulates the full game, enemies included, with game::step. Each step first plays any cut scene to its end.
class GamePawn final : public Pawn {
public:
    GamePawn(const Quest& quest, bool armed);

    game::Ground ground() const override { return game::Ground(*m_stage, &m_state.destroyed); }
    Outcome step(Input keys) override;
    Pose keep() override;
    void resume(const Pose& pose) override;
    std::uint64_t surroundings() const override;
    bool threatened() const override { return keyOfEnemies() != 0; }
    bool armed() const override { return m_armed; }
    int cost() const override { return 6 * stepCost(*m_stage) + int(m_stage->enemies.size()) / 16; }
    int mostPoses() const override;

private:
    /// The list of destroyed blocks is nine tenths of a state and seldom changes, so saved states share it.
    struct Moment {
        std::array<std::byte, offsetof(game::State, destroyed)> head;
        int blocks;
        bool bounced;
    };

    void followState();
    std::uint64_t keyOfEnemies() const;

    const Quest& m_quest;
    bool m_armed;
    game::State m_state;
    const game::Stage* m_stage;
    std::deque<Moment> m_moments;
    std::deque<game::DestroyedBlocks> m_lists;
    bool m_bounced = false;    ///< He has been in the air since he stomped on an enemy.
    std::optional<int> m_list; ///< The index in m_lists of the state's current list, if saved.
};

/// Classifies one frame of the full game, which began in `level`.
Outcome outcomeOf(const Quest& quest, game::LevelKey level, const game::State& after);

} // namespace scrollwork::proof
