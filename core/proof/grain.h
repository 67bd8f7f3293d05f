#pragma once

#include "core/proof/pawn.h"

namespace scrollwork::proof {

/// Maps states to keys, so that the search can merge similar states. It is coarse except where it has been refined.
class Grain {
public:
    static constexpr int finest = 3;

    explicit Grain(const game::Stage& home);

    /// Equal for snapshots that the search should merge.
    std::uint64_t keyOf(const Pose& pose, const game::Ground& ground) const;

    int finenessAt(const Pose& pose) const;
    /// True when any of the area became finer.
    bool refine(CellRect area, int fineness);

private:
    static constexpr int patchSide = 4;

    const game::Stage& m_home;
    CellRect m_patches;
    std::vector<std::uint8_t> m_fineness;
};

/// -1 or 1 while he moves left or right, else 0.
int headingOf(const game::Player& player);
/// On a floor or a ladder, or within the coyote time of one. Always true in top-down.
bool hasFooting(const game::Player& player);
/// Whether the player is moving and so close to an edge that a jump now is a tight one.
bool isOnTheBrink(const Pose& pose, const game::Ground& ground);

} // namespace scrollwork::proof
