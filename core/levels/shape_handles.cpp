#include "core/levels/shape_handles.h"

#include <cmath>
#include <numbers>

namespace scrollwork {
namespace {

double lengthOf(Vertex way) {
    return std::hypot(way.x, way.y);
}

double degreesOf(Vertex way) {
    return std::atan2(way.y, way.x) * 180 / std::numbers::pi;
}

} // namespace

std::vector<Handle> handlesOf(const Shape& shape, double reach, bool rotates) {
    std::vector<Handle> handles;
    if (shape.kind == ShapeKind::Point)
        return handles;
    const int count = hasPoints(shape.kind) ? int(shape.points.size()) : 0;
    for (int index = 0; index < count; ++index)
        handles.push_back({Handle::Kind::Point, shape.toLevel(shape.points[index]), {}, index});
    for (int index = shape.kind == ShapeKind::Polyline; index < count; ++index)
        if (const Vertex from = handles[floorMod(index - 1, count)].at, to = handles[index].at;
            lengthOf(to - from) > 5 * reach)
            handles.push_back({Handle::Kind::NewPoint, (from + to) * 0.5, {}, index});

    // Around a polygon they stand clear of its points.
    const double gap = count > 0 ? 2.5 * reach : 0;
    const Vertex half = shape.box.size() * 0.5;
    forEachPoint(CellRect{-1, -1, 3, 3}, [&](CellPos side) {
        const bool isCorner = side.x != 0 && side.y != 0;
        const bool isRoomySide = count == 0 && (side.x != 0 ? half.y : side.y != 0 ? half.x : 0) > 4 * reach;
        if (isCorner || isRoomySide)
            handles.push_back({Handle::Kind::Resize,
                               shape.toLevel(half + Vertex{side.x * (half.x + gap), side.y * (half.y + gap)}),
                               {side.x, side.y}});
    });
    if (rotates)
        handles.push_back({Handle::Kind::Rotate, shape.toLevel({half.x, -gap - 3.5 * reach})});
    return handles;
}

std::optional<Handle> handleAt(const Shape& shape, Vertex place, double reach, bool rotates) {
    // The middle of even a tiny shape stays free for moving it.
    const double within = !hasPoints(shape.kind) && shape.isAt(place, 0)
                              ? std::min(reach, std::min(shape.box.width, shape.box.height) / 3)
                              : 1.3 * reach + (reach < 1 ? 0 : 1);
    std::optional<Handle> nearest;
    for (const Handle& handle : handlesOf(shape, reach, rotates))
        if (lengthOf(handle.at - place) <= (nearest ? lengthOf(nearest->at - place) : within))
            nearest = handle;
    return nearest;
}

Vertex snappedPoint(Vertex place, int step) {
    return snapped(place, std::max(1.0, step / 2.0));
}

Shape dragged(const Shape& shape, const Handle& handle, Vertex from, Vertex to, int step) {
    constexpr double turnStep = 15;
    if (from == to && handle.kind != Handle::Kind::NewPoint)
        return shape;
    switch (handle.kind) {
    case Handle::Kind::Resize: return resized(shape, handle.grip, to - from, step);
    case Handle::Kind::Point: return withPointAt(shape, handle.index, snappedPoint(to, step));
    case Handle::Kind::NewPoint: return withPointInserted(shape, handle.index, snappedPoint(to, step));
    case Handle::Kind::Rotate: break;
    }
    const double turn = degreesOf(to - shape.centre()) - degreesOf(from - shape.centre());
    return withRotation(shape, snapped(shape.rotation + turn, step > 1 ? turnStep : 1));
}

} // namespace scrollwork
