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

/// Also forgets what its event does, if nothing else fires that.
void removeObject(Level& level, int index);

/// Which sides of a rectangle a drag moves: -1 the left or top, 1 the right or bottom. Neither moves it whole.
struct Grip {
    int across = 0;
    int down = 0;

    bool operator==(const Grip&) const = default;
};

/// `bounds` after dragging `grip` by `by`, in multiples of `step` pixels. It stays inside `limits` and is never empty.
PixelRect draggedBounds(PixelRect bounds, Grip grip, PixelPos by, int step, PixelRect limits);

/// Sends a warp to another level, or with none to its own. It arrives at that level's start.
void redirectWarp(Project& project, LevelId level, int index, LevelId toLevel);

/// The middle of the bottom edge.
constexpr PixelPos footingOf(PixelRect bounds) {
    return {bounds.centre().x, bounds.bottom()};
}

} // namespace scrollwork
