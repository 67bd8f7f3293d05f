#pragma once

#include "core/base/cell.h"
#include "core/model/foreign_fields.h"

#include <cstdint>
#include <vector>

namespace scrollwork {

enum class ShapeKind : std::uint8_t { Rectangle, Point, Ellipse, Polygon, Polyline, Text, Tile };

constexpr bool hasPoints(ShapeKind kind) {
    return kind == ShapeKind::Polygon || kind == ShapeKind::Polyline;
}

/// A place in pixels and fractions of them.
struct Vertex {
    double x = 0;
    double y = 0;

    static constexpr Vertex at(PixelPos pixel) { return {double(pixel.x), double(pixel.y)}; }
    PixelPos rounded() const;
    /// Clockwise about 0, 0.
    Vertex rotated(double degrees) const;

    constexpr Vertex operator+(Vertex other) const { return {x + other.x, y + other.y}; }
    constexpr Vertex operator-(Vertex other) const { return {x - other.x, y - other.y}; }
    constexpr Vertex operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vertex&) const = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Box of(PixelRect pixels) {
        return {double(pixels.x), double(pixels.y), double(pixels.width), double(pixels.height)};
    }
    /// `points` must not be empty.
    static Box around(const std::vector<Vertex>& points);

    constexpr Vertex corner() const { return {x, y}; }
    constexpr Vertex size() const { return {width, height}; }
    bool operator==(const Box&) const = default;
};

/// The geometry of an object, or of a tile's collision shape.
struct Shape {
    ShapeKind kind = ShapeKind::Rectangle;
    Box box;                    ///< Before it is rotated.
    double rotation = 0;        ///< Degrees clockwise, about the box's top-left.
    std::vector<Vertex> points; ///< Of a polygon or polyline, from the box's top-left.
    ForeignFields foreign;

    /// Between places in the level and places measured from the box's top-left, along its edges.
    Vertex toLevel(Vertex local) const { return box.corner() + local.rotated(rotation); }
    Vertex toLocal(Vertex place) const { return (place - box.corner()).rotated(-rotation); }
    Vertex centre() const { return toLevel(box.size() * 0.5); }

    /// In the level. An ellipse is a polygon of many sides.
    std::vector<Vertex> outline() const;
    /// The whole pixels around the outline.
    PixelRect extent() const;
    /// Whether `place` is inside, or within `reach` of a line or a point.
    bool isAt(Vertex place, double reach) const;

    /// Where it ends up when `whole` is flipped and keeps its top-left corner.
    Shape turned(Flips flips, Box whole) const;

    void centreOn(Vertex place) {
        const Vertex corner = place - (box.size() * 0.5).rotated(rotation);
        box = {corner.x, corner.y, box.width, box.height};
    }
    /// Makes the box the one around the points, which stay where they are.
    void fitBoxToPoints();

    bool operator==(const Shape&) const = default;
};

double distanceToSegment(Vertex place, Vertex from, Vertex to);

} // namespace scrollwork
