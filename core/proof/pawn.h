#pragma once

#include "core/game/state.h"
#include "core/proof/quest.h"

namespace scrollwork::proof {

/// A moment that real keys have led to.
struct Pose {
    game::Player player;
    game::LevelKey level = 0;
    std::uint32_t frame = 0;
    int memo = 0; ///< The rest of that moment, which the pawn keeps.
};

enum class Outcome : std::uint8_t { Plays, Arrives, Dies, Leaves };

/// What a search moves through a level.
class Pawn {
public:
    virtual ~Pawn() = default;

    const Pose& pose() const { return m_pose; }
    /// The level that he is in, as it is now.
    virtual game::Ground ground() const = 0;

    virtual Outcome step(Input keys) = 0;
    /// The pose, in a form that can be gone back to.
    virtual Pose keep() = 0;
    virtual void resume(const Pose& pose) = 0;

    /// Tells moments apart that the player's own state does not. 0 when nothing around him matters.
    virtual std::uint64_t surroundings() const = 0;
    /// Whether an enemy is near, so that it may pay to wait, or to shoot if he is armed.
    virtual bool threatened() const { return false; }
    virtual bool armed() const { return false; }
    /// What a step costs of an Allowance, and how many poses may be kept.
    virtual int cost() const = 0;
    virtual int mostPoses() const = 0;

protected:
    /// For surroundings(): a block that has just gone matters while he is close to it.
    std::uint64_t keyOfBreak(CellPos cell, int wear) const;

    Pose m_pose;
};

} // namespace scrollwork::proof
