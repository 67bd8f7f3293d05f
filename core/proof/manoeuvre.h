#pragma once

#include "core/proof/pawn.h"

namespace scrollwork::proof {

/// Keys that are held for a while.
struct Manoeuvre {
    Input keys;
    std::uint16_t frames = 0;
    std::uint16_t pressFrames = 0; ///< Jump and kick are let go after so many.

    Input at(int frame) const { return frame < pressFrames ? keys : keys.without(Input::of(Key::Jump, Key::Kick)); }
};

bool isRising(const game::Player& player);
/// Off an enemy, in this very frame.
bool hasBounced(const game::Player& player, const game::Physics& physics);

/// Replaces `choices` with the keys that are worth trying from the pawn's pose.
void listChoices(const Pawn& pawn, std::vector<Input>& choices);

} // namespace scrollwork::proof
