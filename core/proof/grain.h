#pragma once

#include "core/proof/pawn.h"

namespace scrollwork::proof {

/// How alike two moments must be for a search to follow only the first. It is coarse unless made finer for a part of
/// the level.
class Grain {
public:
    static constexpr int finest = 3;

    explicit Grain(const game::Stage& home);

    /// Equal for poses that count as one.
    std::uint64_t keyOf(const Pose& pose, const game::Ground& ground) const;

    int finenessAt(const Pose& pose) const;
    /// True when that is finer than some of the area was.
    bool refine(CellRect area, int fineness);

private:
    static constexpr int patchSide = 4;

    const game::Stage& m_home;
    CellRect m_patches;
    std::vector<std::uint8_t> m_fineness;
};

/// -1 or 1 while he moves left or right, else 0.
int headingOf(const game::Player& player);
/// On a floor or a ladder, or within the coyote time of one. Always, from above.
bool hasFooting(const game::Player& player);
/// Whether he is on the move and so near to losing his footing that a jump now is a last-moment one.
bool isOnTheBrink(const Pose& pose, const game::Ground& ground);

} // namespace scrollwork::proof
