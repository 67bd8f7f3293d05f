#pragma once

#include "core/paint/region.h"

#include <vector>

namespace scrollwork {

/// From `from` to `to`, both included, each touching the last at a side or a corner.
std::vector<CellPos> lineBetween(CellPos from, CellPos to);

enum class Shape { Line, Rectangle, Ellipse };

struct ShapeDrag {
    Shape shape = Shape::Rectangle;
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
