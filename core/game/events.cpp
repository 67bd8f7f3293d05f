#include "core/game/camera.h"
#include "core/game/room_map.h"

namespace scrollwork::game {
namespace {

/// Starts the first waiting pan from `action` on, if there is one.
bool startPan(Pan& pan, const Stage& stage, int action) {
    for (; action < int(stage.events.size()); ++action) {
        const EventAction& next = stage.events[action];
        if (next.kind == EventAction::Kind::Pan && pan.waiting.has(next.event)) {
            pan.phase = Pan::Phase::Out;
            pan.action = action;
            pan.holdFrames = next.holdFrames;
            return true;
        }
    }
    return false;
}

/// Moves the camera towards `goal`. False when the rooms let it come no nearer.
bool glide(State& state, const Stage& stage, PixelPos goal) {
    const RoomMap rooms(stage, state.fired);
    const PixelPos before = state.camera.view(stage.tileSize);
    PixelPos view = before;
    for (const Axis axis : {Axis::Across, Axis::Down}) {
        const int distance = along(axis, rooms.withinLevel(goal) - view);
        const int speed = std::min(magnitude(distance) / 8 + 1, stage.screen.width / 32);
        view = view + onAxis<PixelPos>(axis, rooms.sweep(view, axis, approach(0, distance, speed)));
    }
    lookAt(state.camera, stage, view);
    return view != before;
}

} // namespace

void fireEvent(State& state, const Stage& stage, int event) {
    if (event == 0 || state.fired.has(event))
        return;
    state.fired.set(event);
    state.pan.waiting.set(event);
    state.pan.home = state.camera.view(stage.tileSize);
    if (!startPan(state.pan, stage, 0))
        state.pan = {};
}

void stepPan(State& state, const Stage& stage) {
    Pan& pan = state.pan;
    if (pan.phase == Pan::Phase::Out) {
        const bool editedAway = pan.action >= int(stage.events.size());
        if (editedAway || !glide(state, stage, viewCentredOn(stage.events[pan.action].to, stage)))
            pan.phase = Pan::Phase::Hold;
    } else if (pan.phase == Pan::Phase::Hold) {
        if (--pan.holdFrames <= 0 && !startPan(pan, stage, pan.action + 1))
            pan.phase = Pan::Phase::Back;
    } else if (!glide(state, stage, pan.home)) {
        lookAt(state.camera, stage, pan.home);
        pan = {};
    }
}

} // namespace scrollwork::game
