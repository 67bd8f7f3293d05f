#pragma once

#include "core/levels/shape_edits.h"

namespace scrollwork {

struct Handle {
    enum class Kind : std::uint8_t { Resize, Rotate, Point, NewPoint };

    Kind kind = Kind::Resize;
    Vertex at;     ///< In the level.
    Grip grip;     ///< For Resize.
    int index = 0; ///< Of the point, or of the one that a new point goes before.
};

/// `reach` is how near the pointer must be to a handle, in pixels. Handles that would crowd each other are left out.
std::vector<Handle> handlesOf(const Shape& shape, double reach, bool rotates);
std::optional<Handle> handleAt(const Shape& shape, Vertex place, double reach, bool rotates);

/// Sizes snap to `step`. Points snap to half of it, and turns to 15 degrees. With a `step` of 1 these go by ones.
Shape dragged(const Shape& shape, const Handle& handle, Vertex from, Vertex to, int step);
/// Where a polygon's point goes for the pointer at `place`.
Vertex snappedPoint(Vertex place, int step);

} // namespace scrollwork
