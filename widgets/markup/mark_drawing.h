#pragma once

#include "widgets/painter/viewport.h"
#include "widgets/theme/theme.h"

#include <QColor>
#include <QLineF>

class QPainter;

namespace scrollwork {

/// How far, in the canvas's coordinates, a tag may reach from the place that it labels.
constexpr int maxTagExtent = 90;

/// A short label on a coloured background, with its bottom centre at `foot`.
void drawTag(QPainter& painter, QPointF foot, const QString& text, QColor colour);

/// Where drawTag would put it.
QRectF tagArea(const QPainter& painter, QPointF foot, const QString& text);

/// With a dark outline, so that it shows on any art.
void drawOutlinedLine(QPainter& painter, const QLineF& line, QColor colour, double width,
                      Qt::PenStyle style = Qt::SolidLine);
void drawOutlinedBox(QPainter& painter, const QRectF& box, QColor colour, double width,
                     Qt::PenStyle style = Qt::SolidLine);

/// `exposed`, grown to include everything whose tag may overlap it.
inline PixelRect grownForTags(PixelRect exposed, const Viewport& view) {
    return exposed.grown(int(maxTagExtent * view.dotsPerUnit / view.zoom) + 1);
}

} // namespace scrollwork
