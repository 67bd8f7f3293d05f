#pragma once

#include "core/game/state.h"
#include "core/proof/quest.h"

namespace scrollwork::proof {

/// A state reached by real inputs.
struct Pose {
    game::Player player;
    game::LevelKey level = 0;
    std::uint32_t frame = 0;
    int memo = 0; ///< Where the simulator has saved the rest of the state.
};

enum class Outcome : std::uint8_t { Plays, Arrives, Dies, Leaves };

/// Steps the game for a search, and saves and restores its states.
class Pawn {
public:
    virtual ~Pawn() = default;

    const Pose& pose() const { return m_pose; }
    /// The player's current level, with its destroyed blocks.
    virtual game::Ground ground() const = 0;

    virtual Outcome step(Input keys) = 0;
    /// Returns a snapshot that restore() accepts.
    virtual Pose keep() = 0;
    virtual void resume(const Pose& pose) = 0;

    /// A hash of nearby enemies and broken blocks, to tell apart states with equal players. 0 if there are none.
    virtual std::uint64_t surroundings() const = 0;
    /// Near an enemy it may pay to wait, or to shoot if armed.
    virtual bool threatened() const { return false; }
    virtual bool armed() const { return false; }
    /// What a step costs of a StepBudget, and how many snapshots may be saved.
    virtual int cost() const = 0;
    virtual int mostPoses() const = 0;

protected:
    /// For surroundingsKey(): the hash of a block just destroyed, or 0 once the player has moved away from it.
    std::uint64_t keyOfBreak(CellPos cell, int wear) const;

    Pose m_pose;
};

} // namespace scrollwork::proof
