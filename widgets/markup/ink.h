#pragma once

#include "widgets/painter/viewport.h"
#include "widgets/theme/theme.h"

#include <QColor>
#include <QLineF>

class QPainter;

namespace scrollwork {

/// How far, in the canvas's coordinates, a tag may reach from the place that it labels.
constexpr int tagReach = 90;

/// A short label on a coloured background, with its bottom centre at `foot`.
void drawTag(QPainter& painter, QPointF foot, const QString& text, QColor colour);

/// With a dark outline, so that it shows on any art.
void drawRimmedLine(QPainter& painter, const QLineF& line, QColor colour, double width,
                    Qt::PenStyle style = Qt::SolidLine);
void drawRimmedBox(QPainter& painter, const QRectF& box, QColor colour, double width,
                   Qt::PenStyle style = Qt::SolidLine);

/// `exposed`, grown to include everything whose tag may overlap it.
inline PixelRect withinTagReach(PixelRect exposed, const Viewport& view) {
    return exposed.grown(int(tagReach * view.dotsPerUnit / view.zoom) + 1);
}

} // namespace scrollwork
