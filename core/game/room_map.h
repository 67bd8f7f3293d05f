#pragma once

#include "core/game/state.h"

namespace scrollwork::game {

/// Which views the rooms allow, given the events that have fired. A view is the pixel at the screen's top-left.
class RoomMap {
public:
    RoomMap(const Stage& stage, const Events& fired);

    /// The nearest view inside the level. A level smaller than the screen is centred.
    PixelPos withinLevel(PixelPos view) const { return m_views.nearest(view); }

    /// A weighted count of the locks that the view crosses and the half-screens it shows outside the rooms; 0 if
    /// allowed.
    int violations(PixelPos view) const;
    /// How much of `distance` an allowed view can move and still be allowed.
    int sweep(PixelPos view, Axis axis, int distance) const;

    /// A view of `subject` that is close to `wanted`, and allowed if any is.
    PixelPos viewOf(PixelPos subject, PixelPos wanted) const;
    /// The two places along the axis at which the screen is flush with an edge of the subject's half-screen.
    struct Flush {
        int places[2];
    };
    Flush flushWith(PixelPos subject, Axis axis) const;

    /// The unfired event of a lock that this side of the view touches; 0 if there is none.
    int eventAt(PixelPos view, Side side) const;

private:
    using BlockRect = Rect<BlockUnit>;

    BlockPos blockAt(PixelPos pixel) const;
    BlockRect blocksIn(PixelPos view) const;
    const HalfScreen* find(BlockPos at) const;
    /// False unless the half-screens on both sides exist.
    bool locked(BlockPos at, Side side) const;

    const Stage& m_stage;
    const Events& m_fired;
    PixelRect m_views;
};

} // namespace scrollwork::game
