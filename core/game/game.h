#pragma once

#include "core/game/state.h"

namespace scrollwork::game {

/// Starts a new game at the level's start, or with the player's feet close to `feet`, to which a death then returns.
void begin(State& state, const Stage& stage);
void begin(State& state, const Stage& stage, PixelPos feet);

/// Plays one frame. The same state, world and input always give the same next state.
void step(State& state, const World& world, Input input);

/// Puts the player down close to `feet`, in the level that is being played.
void movePlayer(State& state, const Stage& stage, PixelPos feet);

/// Makes a state fit a stage that may have been edited since, or that replaces its level. It changes nothing when the
/// state came from this very stage.
void reconcile(State& state, const Stage& stage);

} // namespace scrollwork::game
