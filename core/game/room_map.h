#pragma once

#include "core/game/state.h"

namespace scrollwork::game {

/// Where the screen may look, given the events that have fired. A view is the pixel at the screen's top-left.
class RoomMap {
public:
    RoomMap(const Stage& stage, const Events& fired);

    /// The nearest view that keeps to the level. A level smaller than the screen is held in its middle.
    PixelPos withinLevel(PixelPos view) const { return m_views.nearest(view); }

    /// How many locks the view lies across and how many half-screens outside the rooms it shows; 0 if it is allowed.
    int faults(PixelPos view) const;
    /// How much of `distance` an allowed view can move and stay so.
    int sweep(PixelPos view, Axis axis, int distance) const;

    /// A view of `subject` that is close to `wanted`, and allowed if any is.
    PixelPos viewOf(PixelPos subject, PixelPos wanted) const;
    /// The two places along the axis at which the screen is flush with an edge of the subject's half-screen.
    struct Flush {
        int places[2];
    };
    Flush flushWith(PixelPos subject, Axis axis) const;

    /// The event of a lock that the view's side lies against; 0 if there is none that has yet to fire.
    int eventAt(PixelPos view, Side side) const;

private:
    using BlockRect = Rect<BlockUnit>;

    BlockPos blockAt(PixelPos pixel) const;
    BlockRect blocksIn(PixelPos view) const;
    const HalfScreen* find(BlockPos at) const;
    /// Between two half-screens that are both there.
    bool locked(BlockPos at, Side side) const;

    const Stage& m_stage;
    const Events& m_fired;
    PixelRect m_views;
};

} // namespace scrollwork::game
