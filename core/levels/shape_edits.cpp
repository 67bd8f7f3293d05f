#include "core/levels/shape_edits.h"

#include <cmath>

namespace scrollwork {

double snapped(double value, double step) {
    return step > 0 ? std::floor(value / step + 0.5) * step : value;
}

Vertex snapped(Vertex place, double step) {
    return {snapped(place.x, step), snapped(place.y, step)};
}

Shape reshaped(Shape shape, ShapeKind kind, Vertex size) {
    if (kind == shape.kind)
        return shape;
    const Vertex centre = shape.centre();
    if (kind == ShapeKind::Point)
        return {kind, {centre.x, centre.y}, 0, {}, shape.foreign};
    if (shape.kind == ShapeKind::Point)
        shape.box = {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    const auto [width, height] = shape.box.size();
    if (!hasPoints(kind))
        shape.points.clear();
    else if (kind == ShapeKind::Polygon && shape.points.size() < 3)
        shape.points = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    else if (shape.points.empty())
        shape.points = {{0, height}, {width, 0}};
    shape.kind = kind;
    return shape;
}

Shape withSize(Shape shape, Vertex size) {
    const auto stretched = [](double at, double from, double to) {
        return from == 0 || from == to ? at : at * to / from;
    };
    for (Vertex& point : shape.points)
        point = {stretched(point.x, shape.box.width, size.x), stretched(point.y, shape.box.height, size.y)};
    shape.box = {shape.box.x, shape.box.y, size.x, size.y};
    shape.fitBoxToPoints();
    return shape;
}

Shape resized(Shape shape, Grip grip, Vertex by, double step) {
    const Vertex pull = snapped(by.rotated(-shape.rotation), step);
    const auto length = [&](double was, int side, double distance) {
        return std::max(was + side * distance, std::min(was, step > 0 ? step : 1));
    };
    const Vertex old = shape.box.size();
    const Vertex size{length(old.x, grip.across, pull.x), length(old.y, grip.down, pull.y)};
    const Vertex corner = shape.toLevel({grip.across < 0 ? old.x - size.x : 0, grip.down < 0 ? old.y - size.y : 0});
    shape.box = {corner.x, corner.y, old.x, old.y};
    return withSize(std::move(shape), size);
}

Shape withRotation(Shape shape, double degrees) {
    const Vertex centre = shape.centre();
    if (degrees = std::remainder(degrees, 360); std::exchange(shape.rotation, degrees + 0.0) != degrees)
        shape.centreOn(centre);
    return shape;
}

Shape withPointAt(Shape shape, int index, Vertex place) {
    shape.points.at(index) = shape.toLocal(place);
    shape.fitBoxToPoints();
    return shape;
}

Shape withPointInserted(Shape shape, int before, Vertex place) {
    shape.points.insert(shape.points.begin() + before, Vertex());
    return withPointAt(std::move(shape), before, place);
}

Shape withoutPoint(Shape shape, int index) {
    if (std::ssize(shape.points) > (shape.kind == ShapeKind::Polygon ? 3 : 2)) {
        shape.points.erase(shape.points.begin() + index);
        shape.fitBoxToPoints();
    }
    return shape;
}

} // namespace scrollwork
