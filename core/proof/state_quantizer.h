#pragma once

#include "core/proof/simulator.h"

namespace scrollwork::proof {

/// Maps states to keys, so that the search can merge similar states. It is coarse except where it has been refined.
class StateQuantizer {
public:
    static constexpr int finest = 3;

    explicit StateQuantizer(const game::Stage& stage);

    /// Equal for snapshots that the search should merge.
    std::uint64_t keyOf(const Snapshot& snapshot, const game::CollisionMap& collision) const;

    int finenessAt(const Snapshot& snapshot) const;
    /// True when any of the area became finer.
    bool refine(CellRect area, int fineness);

private:
    static constexpr int patchSide = 4;

    const game::Stage& m_stage;
    CellRect m_patches;
    std::vector<std::uint8_t> m_fineness;
};

/// -1 or 1 while he moves left or right, else 0.
int headingOf(const game::Player& player);
/// On a floor or a ladder, or within the coyote time of one. Always true in top-down.
bool hasFooting(const game::Player& player);
/// Whether the player is moving and so close to an edge that a jump now is a tight one.
bool isAtEdge(const Snapshot& snapshot, const game::CollisionMap& collision);

} // namespace scrollwork::proof
