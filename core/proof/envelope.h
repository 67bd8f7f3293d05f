#pragma once

#include "core/game/player.h"
#include "core/proof/cell_mask.h"
#include "core/proof/flight.h"
#include "core/proof/flood.h"
#include "core/proof/step_budget.h"
#include "core/proof/task.h"

namespace scrollwork::proof {

/// An upper bound on where the player can go. It assumes that he changes speed instantly, and that each breakable block
/// is both present and gone. Anything outside it is proved unreachable; anything inside may or may not be reachable.
struct Envelope {
    enum class Result : std::uint8_t {
        Unreachable,    ///< The goal is outside.
        MaybeReachable, ///< It is inside.
        ByEnemies,      ///< It is inside only if he bounces off enemies.
        ByQuirks,       ///< It may be inside, but only by the classic kick and shot tricks.
        Unpredictable,  ///< He touches blocks whose effect cannot be bounded.
        TooLarge,
    };

    Result result = Result::Unreachable;
    /// Whether the two masks are final. At coarse precision they leave out the classic kick and shot.
    bool complete = false;
    CellMask touched; ///< The cells that the body comes within a pixel of.
    CellMask floors;
};

/// Computes envelopes with the game's own collision tests, and with speeds measured by stepping the game.
class EnvelopeSolver {
public:
    EnvelopeSolver(const Task& task, Progress& progress);

    /// Under the classic rules, only fine precision includes kicks and shots.
    Envelope fromStart(StepBudget& budget, Precision precision) const;
    /// Unreachable when the player, from there, can neither leave the level nor die.
    Envelope escapeOf(const game::Player& player, StepBudget& budget) const;

private:
    const Task& m_task;
    Flight m_flight;
    CellMask m_enemyRange;
};

/// The inputs for one envelope. With `trapped`, the goal is for that player to leave the level or die.
struct EnvelopeQuery {
    const Task& task;
    const Flight& flight;
    const CellMask& enemyRange;
    const game::Player* trapped;
    StepBudget& budget;
    Precision precision = Precision::Coarse;

    /// Whether a body somewhere in `area` may be at the goal. `nearby` has the traits of the cells in and around it.
    bool reachesGoal(PixelRect area, game::Traits nearby) const;
    bool exits(PixelRect area, game::Traits nearby) const;
};

Envelope modernEnvelope(const EnvelopeQuery& query);
Envelope classicEnvelope(const EnvelopeQuery& query);

} // namespace scrollwork::proof
