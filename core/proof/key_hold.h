#pragma once

#include "core/proof/simulator.h"

namespace scrollwork::proof {

/// Keys that are held for a while.
struct KeyHold {
    Input keys;
    std::uint16_t frames = 0;
    std::uint16_t pressFrames = 0; ///< Jump and kick are released after this many frames.

    Input at(int frame) const { return frame < pressFrames ? keys : keys.without(Input::of(Key::Jump, Key::Kick)); }
};

bool isRising(const game::Player& player);
/// Whether he bounced off an enemy in this frame.
bool hasBounced(const game::Player& player, const game::Physics& physics);

/// Replaces `choices` with the inputs worth trying from the simulator's current state.
void listChoices(const Simulator& simulator, std::vector<Input>& choices);

} // namespace scrollwork::proof
