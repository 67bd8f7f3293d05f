#pragma once

#include "core/model/project.h"

#include <optional>

namespace scrollwork {

/// A new object of the type, with its feet in `cell`. A warp leads to a place nearby, and a trigger fires no event yet.
Object objectStandingIn(CellPos cell, const ObjectType& type, int tileSize);

/// What plays a part in the game stays upright.
inline bool canRotate(const Object& object) {
    return object.shape != ShapeKind::Point && (object.kind == ObjectKind::Marker || object.rotation != 0);
}

/// Whether placeObject would pass the type's limit.
bool isAtLimit(const Level& level, const ObjectType& type);
/// Appends the object under a new id, and returns its index. Where a level may have only one, as of the start, the one
/// that it has moves there instead and keeps its values.
int placeObject(Level& level, Object object, const TypeCatalogue& types);

/// The smallest object at `place`, so that a large trigger does not hide what stands in it. Lines and points count
/// within `reach`. Those on hidden or locked layers do not, nor do the clear parts of a large picture.
std::optional<int> objectAt(const Project& project, const Level& level, Vertex place, double reach = 0);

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
