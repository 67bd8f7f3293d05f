#include "widgets/painter/shape_marks.h"

#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace scrollwork {

void paintShape(QPainter& painter, const Viewport& view, const Shape& shape, QColor colour, int fill,
                Qt::PenStyle style) {
    QPolygonF outline;
    for (const Vertex corner : shape.outline())
        outline << view.toWidget(corner);
    const bool isUpright = shape.rotation == 0 && !hasPoints(shape.kind) && shape.kind != ShapeKind::Ellipse;
    painter.setRenderHint(QPainter::Antialiasing, !isUpright || shape.kind == ShapeKind::Point);
    const auto draw = [&](const QPen& pen, const QBrush& brush) {
        constexpr double pointRadius = 4;
        painter.setPen(pen);
        painter.setBrush(brush);
        if (shape.kind == ShapeKind::Point)
            painter.drawEllipse(outline.front(), pointRadius, pointRadius);
        else if (isUpright)
            painter.drawRect(outline.boundingRect());
        else if (shape.kind == ShapeKind::Polyline)
            painter.drawPolyline(outline);
        else
            painter.drawPolygon(outline);
    };
    // Hairlines, which Qt draws many times faster than wide ones.
    painter.translate(1, 1);
    draw(QPen(markColour::shadow, 0), Qt::NoBrush);
    painter.translate(-1, -1);
    draw(QPen(colour, 0, style), shape.kind == ShapeKind::Point ? QBrush(faded(colour, 170))
                                 : fill > 0                     ? QBrush(faded(colour, fill))
                                                                : QBrush());
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintHandles(QPainter& painter, const Viewport& view, const std::vector<Handle>& handles) {
    painter.setPen(Qt::black);
    for (const Handle& handle : handles) {
        const QPointF at = view.toWidget(handle.at);
        painter.setRenderHint(QPainter::Antialiasing, handle.kind != Handle::Kind::Resize);
        painter.setBrush(handle.kind == Handle::Kind::Rotate ? markColour::selection : markColour::outline);
        const double radius = handle.kind == Handle::Kind::NewPoint ? 2.5 : 4;
        if (handle.kind == Handle::Kind::Resize)
            painter.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)));
        else
            painter.drawEllipse(at, radius, radius);
    }
}

Qt::CursorShape cursorFor(const Handle& handle, const Shape& shape) {
    if (handle.kind != Handle::Kind::Resize)
        return handle.kind == Handle::Kind::Rotate ? Qt::OpenHandCursor : Qt::CrossCursor;
    constexpr Qt::CursorShape byEighth[] = {Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor,
                                            Qt::SizeBDiagCursor};
    const Vertex way = Vertex{double(handle.grip.across), double(handle.grip.down)}.rotated(shape.rotation);
    return byEighth[floorMod(int(std::lround(std::atan2(way.y, way.x) * 4 / std::numbers::pi)), 4)];
}

} // namespace scrollwork
