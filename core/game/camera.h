#pragma once

#include "core/game/state.h"

/// The four cameras of the platformer and top-down rules, and the events that unlock and pan them.
namespace scrollwork::game {

/// Jumps the camera to the player. Also works under the classic rules.
void cutToPlayer(State& state, const Stage& stage);
/// `moved` is how far the player went in this frame.
void followPlayer(State& state, const Stage& stage, PixelPos moved);

/// Does nothing if the event has fired since the level was entered.
void fireEvent(State& state, const Stage& stage, int event);
/// One frame of the cut scene that is under way.
void stepPan(State& state, const Stage& stage);

/// Sets the view, and moves the page's origin as little as possible.
void lookAt(Camera& camera, const Stage& stage, PixelPos view);

inline PixelPos viewCentredOn(PixelPos pixel, const Stage& stage) {
    return pixel - PixelRect::at({}, stage.screen).centre();
}

} // namespace scrollwork::game
