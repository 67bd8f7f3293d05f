#pragma once

#include "core/levels/shape_handles.h"
#include "widgets/painter/viewport.h"

#include <QColor>

class QPainter;

namespace scrollwork {

/// With a dark edge, so that it shows on any art. `fill` is how opaque its inside is.
void paintShape(QPainter& painter, const Viewport& view, const Shape& shape, QColor colour, int fill = 0,
                Qt::PenStyle style = Qt::SolidLine);
void paintHandles(QPainter& painter, const Viewport& view, const std::vector<Handle>& handles);
Qt::CursorShape cursorFor(const Handle& handle, const Shape& shape);

} // namespace scrollwork
