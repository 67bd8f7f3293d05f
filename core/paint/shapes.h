#pragma once

#include "core/paint/region.h"

#include <cmath>
#include <vector>

namespace scrollwork {

/// From `from` to `to`, both included, each touching the last at a side or a corner.
template <class Unit>
std::vector<Point<Unit>> lineBetween(Point<Unit> from, Point<Unit> to) {
    const Point<Unit> reach = to - from;
    const int steps = std::max(std::abs(reach.x), std::abs(reach.y));
    std::vector<Point<Unit>> points{from};
    for (int step = 1; step <= steps; ++step) {
        const double part = double(step) / steps;
        points.push_back(from + Point<Unit>{int(std::lround(reach.x * part)), int(std::lround(reach.y * part))});
    }
    return points;
}

enum class CellShape { Line, Rectangle, Ellipse };

struct ShapeDrag {
    CellShape shape = CellShape::Rectangle;
    CellPos from;
    CellPos to;
    bool filled = true;
    bool regular = false;    ///< A square, a circle, or a line at a multiple of 45 degrees.
    bool fromCentre = false; ///< `from` is the centre and not a corner.

    bool operator==(const ShapeDrag&) const = default;
};

/// The rectangle that the shape fills.
CellRect boxOf(const ShapeDrag& drag);
/// The shape's cells that lie inside `clip`.
Region regionOf(const ShapeDrag& drag, CellRect clip);

} // namespace scrollwork
