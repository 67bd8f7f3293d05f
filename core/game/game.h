#pragma once

#include "core/game/state.h"

namespace scrollwork::game {

/// Starts a new game at the level's start, or near `feet`, which then is also the respawn point.
void begin(State& state, const Stage& stage);
void begin(State& state, const Stage& stage, PixelPos feet);

/// Plays one frame. The same state, world and input always give the same next state.
void step(State& state, const World& world, Input input);

/// Teleports the player close to `feet`, in the current level.
void movePlayer(State& state, const Stage& stage, PixelPos feet);

/// Adapts a state to a stage that has been edited, or that replaces its level. Does nothing if the stage is unchanged.
void reconcile(State& state, const Stage& stage);

} // namespace scrollwork::game
