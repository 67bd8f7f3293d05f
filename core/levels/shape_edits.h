#pragma once

#include "core/levels/objects.h"

/// What the handles of a shape do. A `step` is the pitch to snap to, in pixels; 0 does not snap.
namespace scrollwork {

double snapped(double value, double step);
Vertex snapped(Vertex place, double step);

/// The same place and size as another kind of shape. A point has no size, so one that stops being a point gets `size`.
Shape reshaped(Shape shape, ShapeKind kind, Vertex size = {16, 16});

/// Stretches it, with its points. Its top-left stays.
Shape withSize(Shape shape, Vertex size);
/// Drags a corner or a side of its box by `by`, which is measured in the level. It never turns inside out.
Shape resized(Shape shape, Grip grip, Vertex by, double step);
/// About its centre.
Shape withRotation(Shape shape, double degrees);

// `place` is in the level.
Shape withPointAt(Shape shape, int index, Vertex place);
Shape withPointInserted(Shape shape, int before, Vertex place);
/// A polygon keeps three points, and a polyline two.
Shape withoutPoint(Shape shape, int index);

} // namespace scrollwork
