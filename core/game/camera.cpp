#include "core/game/camera.h"

#include "core/game/page_camera.h"
#include "core/game/room_map.h"

namespace scrollwork::game {
namespace {

/// The view that the camera aims for, ignoring rooms and locks.
PixelPos restingView(const Stage& stage, PixelRect body) {
    const PixelSize screen = stage.screen;
    if (stage.rules.camera == CameraStyle::FlipScreen) {
        const PixelPos at = stage.bounds().nearest(body.centre()) - stage.roomOrigin;
        return stage.roomOrigin + PixelPos{at.x - floorMod(at.x, screen.width), at.y - floorMod(at.y, screen.height)};
    }
    const bool showsMoreAbove = stage.rules.camera == CameraStyle::DeadZone && !stage.topDown();
    return viewCentredOn(body.centre(), stage) - PixelPos{0, showsMoreAbove ? screen.height / 16 : 0};
}

/// Moves the camera after the player for one frame, within the rooms.
class CameraStep {
public:
    CameraStep(State& state, const Stage& stage, PixelPos moved)
        : m_state(state), m_stage(stage), m_rooms(stage, state.fired), m_body(bodyOf(state.player, stage)),
          m_moved(moved), m_view(state.camera.view(stage.tileSize)) {}

    void run() {
        if (m_view != m_rooms.withinLevel(m_view) || m_rooms.violations(m_view) > 0)
            return lookAt(m_state.camera, m_stage, m_rooms.viewOf(m_body.centre(), restingView(m_stage, m_body)));

        m_wanted = m_rooms.withinLevel(wantedView());
        pushLocks();
        Axis first = magnitude(m_moved.y) > magnitude(m_moved.x) ? Axis::Down : Axis::Across;
        for (const Axis axis : {Axis::Across, Axis::Down})
            if (leaving(axis))
                first = axis;
        // Steer towards a side opening as soon as the player walks at it. A shaft always has openings above and below,
        // so steer towards those only when he is about to leave the screen.
        if (leaving(first) || m_moved.y == 0)
            steerTowardsOpening(first);

        // The second move must be possible both before and after the first, so that the camera does not slip into an
        // opening that it only happens to pass.
        const Axis second = otherAxis(first);
        const int aside = m_rooms.sweep(m_view, second, stepAlong(second));
        m_view = m_view + onAxis<PixelPos>(first, m_rooms.sweep(m_view, first, stepAlong(first)));
        m_view = m_view + onAxis<PixelPos>(second, m_rooms.sweep(m_view, second, aside));
        lookAt(m_state.camera, m_stage, m_view);
    }

private:
    bool flips() const { return m_stage.rules.camera == CameraStyle::FlipScreen; }

    PixelPos wantedView() const {
        const PixelPos rest = restingView(m_stage, m_body);
        const PixelSize screen = m_stage.screen;
        const auto within = [rest](PixelPos view, int across, int down) {
            return PixelRect{rest.x - across, rest.y - down, 2 * across + 1, 2 * down + 1}.nearest(view);
        };
        if (m_stage.rules.camera == CameraStyle::Page)
            return within(m_view + pageFollows(m_state.camera, m_stage, {m_body.x, m_body.bottom()}, m_moved),
                          screen.width * 3 / 8, screen.height * 3 / 8);
        if (m_stage.rules.camera != CameraStyle::DeadZone)
            return rest;
        if (m_stage.topDown())
            return within(m_view, screen.width / 16, screen.height / 8);

        // A jump leaves the camera still, a fall takes it along early, and on the ground it settles.
        PixelPos view = within(m_view, screen.width / 16, screen.height * 5 / 16);
        view.y = std::max(view.y, rest.y - screen.height / 16);
        if (m_state.player.action == Action::Stand || m_state.player.action == Action::Climb)
            view.y = approach(view.y, rest.y, screen.height / 128 + 1);
        return view;
    }

    int direction(Axis axis) const { return signOf(along(axis, m_wanted - m_view)); }
    bool blocked(Axis axis) const { return direction(axis) != 0 && m_rooms.sweep(m_view, axis, direction(axis)) == 0; }

    int stepAlong(Axis axis) const {
        const int distance = along(axis, m_wanted - m_view);
        return flips() ? distance : approach(0, distance, m_stage.screen.width / 32 + magnitude(along(axis, m_moved)));
    }

    /// Whether the player is past the screen edge that the camera is heading for, or near it and moving towards it.
    bool leaving(Axis axis) const {
        const int screen = along(axis, m_stage.screen);
        const int start = along(axis, m_body.corner() - m_view);
        const int room = direction(axis) < 0 ? start : screen - start - along(axis, m_body.size());
        const bool goingOn = !flips() && signOf(along(axis, m_moved)) == direction(axis);
        return direction(axis) != 0 && room < (goingOn ? screen / 8 : 0);
    }

    void pushLocks() {
        for (const Axis axis : {Axis::Across, Axis::Down})
            if (blocked(axis))
                fireEvent(m_state, m_stage, m_rooms.eventAt(m_view, sideOf(axis, direction(axis))));
    }

    void steerTowardsOpening(Axis axis) {
        if (!blocked(axis))
            return;
        const Axis aside = otherAxis(axis);
        const int here = along(axis, m_view);
        for (const int place : m_rooms.flushWith(m_body.centre(), aside).places)
            if (m_rooms.violations(onAxis<PixelPos>(axis, here + direction(axis), place)) == 0) {
                m_wanted = onAxis<PixelPos>(axis, along(axis, m_wanted), place);
                return;
            }
    }

    State& m_state;
    const Stage& m_stage;
    RoomMap m_rooms;
    PixelRect m_body;
    PixelPos m_moved;
    PixelPos m_view;
    PixelPos m_wanted;
};

} // namespace

void lookAt(Camera& camera, const Stage& stage, PixelPos view) {
    const CellPos latest = stage.cellAt(view);
    const CellPos earliest = stage.cellAt(view - pageSlack(stage) - PixelPos{1, 1}) + CellPos{1, 1};
    camera.origin = CellRect::spanning(earliest, latest).nearest(camera.origin);
    camera.fine = view - cornerOf(camera.origin, stage.tileSize);
}

void cutToPlayer(State& state, const Stage& stage) {
    const PixelRect body = bodyOf(state.player, stage);
    if (stage.classic()) {
        state.camera = warpedPage(stage, viewCentredOn(body.centre(), stage));
        return;
    }
    const PixelPos view = RoomMap(stage, state.fired).viewOf(body.centre(), restingView(stage, body));
    state.camera.origin = stage.cellAt(view) - CellPos{1, 1};
    lookAt(state.camera, stage, view);
}

void followPlayer(State& state, const Stage& stage, PixelPos moved) {
    CameraStep(state, stage, moved).run();
}

} // namespace scrollwork::game
