#pragma once

#include "core/game/state.h"

/// The four cameras of the platformer and top-down rules, and the events that unlock and pan them.
namespace scrollwork::game {

/// Shows the player at once, wherever he is. Serves the classic rules too.
void cutToPlayer(State& state, const Stage& stage);
/// `moved` is how far the player went in this frame.
void followPlayer(State& state, const Stage& stage, PixelPos moved);

/// Does nothing if the event has fired since the level was entered.
void fireEvent(State& state, const Stage& stage, int event);
/// One frame of the cut scene that is under way.
void stepPan(State& state, const Stage& stage);

/// Moves the page no more than it must.
void lookAt(Camera& camera, const Stage& stage, PixelPos view);

inline PixelPos viewCentredOn(PixelPos pixel, const Stage& stage) {
    return pixel - PixelRect::at({}, stage.screen).centre();
}

} // namespace scrollwork::game
