#pragma once

#include "core/model/project.h"

#include <optional>

namespace scrollwork {

/// A new object with its feet in `cell`. A warp leads to a place nearby, and a trigger fires no event yet.
Object objectStandingIn(CellPos cell, ObjectKind kind, int tileSize);

/// Appends the object and returns its index. A level has one start, so a new start replaces the old.
int placeObject(Level& level, Object object);

/// The smallest object under `pixel`, so that a large trigger does not hide what stands in it.
std::optional<int> objectAt(const Level& level, PixelPos pixel);

/// Also removes its event's actions, if nothing else fires that event.
void removeObject(Level& level, int index);

/// Which sides of a rectangle a drag moves: -1 the left or top, 1 the right or bottom. 0, 0 moves the whole rectangle.
struct Grip {
    int across = 0;
    int down = 0;

    bool operator==(const Grip&) const = default;
};

/// `bounds` after dragging `grip` by `by`, in multiples of `step` pixels. It stays inside `limits` and is never empty.
PixelRect draggedBounds(PixelRect bounds, Grip grip, PixelPos by, int step, PixelRect limits);

/// Points a warp at the start of `toLevel`, or of its own level if that is none.
void redirectWarp(Project& project, LevelId level, int index, LevelId toLevel);

constexpr PixelPos bottomCentreOf(PixelRect bounds) {
    return {bounds.centre().x, bounds.bottom()};
}

} // namespace scrollwork
