#pragma once

#include "core/game/state.h"
#include "core/proof/key_index.h"
#include "core/proof/task.h"

namespace scrollwork::proof {

/// A state reached by real inputs.
struct Snapshot {
    game::Player player;
    game::LevelKey level = 0;
    std::uint32_t frame = 0;
    int savedIndex = 0; ///< Where the simulator has saved the rest of the state.
};

enum class Outcome : std::uint8_t { Playing, ReachedGoal, Died, LeftLevel };

/// Steps the game for a search, and saves and restores its states.
class Simulator {
public:
    virtual ~Simulator() = default;

    const Snapshot& snapshot() const { return m_snapshot; }
    /// The player's current level, with its destroyed blocks.
    virtual game::CollisionMap collision() const = 0;

    virtual Outcome step(Input keys) = 0;
    /// Returns a snapshot that restore() accepts.
    virtual Snapshot save() = 0;
    virtual void restore(const Snapshot& snapshot) = 0;

    /// A hash of nearby enemies and broken blocks, to tell apart states with equal players. 0 if there are none.
    virtual std::uint64_t surroundingsKey() const = 0;
    /// Near an enemy it may pay to wait, or to shoot if armed.
    virtual bool enemyNear() const { return false; }
    virtual bool armed() const { return false; }
    /// What a step costs of a StepBudget, and how many snapshots may be saved.
    virtual int cost() const = 0;
    virtual int mostSnapshots() const = 0;

protected:
    /// For surroundingsKey(): the hash of a block just destroyed, or 0 once the player has moved away from it.
    std::uint64_t keyOfBreak(CellPos cell, int damage) const {
        const game::Stage& stage = collision().stage();
        const PixelRect near = game::bodyOf(m_snapshot.player, stage).grown(stage.tileSize);
        return near.intersects(pixelsOf(CellRect::at(cell), stage.tileSize)) ? hashOf(1, cell.x, cell.y, damage) : 0;
    }

    Snapshot m_snapshot;
};

} // namespace scrollwork::proof
