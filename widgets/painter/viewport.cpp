#include "widgets/painter/viewport.h"

#include <cmath>

namespace scrollwork {

// A dot shows the pixel under its centre.
int Viewport::firstDotOf(int pixel) const {
    return int(std::ceil(pixel * zoom - 0.5));
}

int Viewport::pixelAtDot(int dot) const {
    return int(std::floor((dot + 0.5) / zoom));
}

QPointF Viewport::toWidget(PixelPos pixel) const {
    return QPointF(QPoint(firstDotOf(pixel.x), firstDotOf(pixel.y)) - scroll) / dotsPerUnit;
}

QRectF Viewport::toWidget(PixelRect pixels) const {
    return {toWidget(pixels.corner()), toWidget(PixelPos{pixels.right(), pixels.bottom()})};
}

QRect Viewport::dotsOf(PixelRect pixels) const {
    return QRect(QPoint(firstDotOf(pixels.x), firstDotOf(pixels.y)),
                 QPoint(firstDotOf(pixels.right()) - 1, firstDotOf(pixels.bottom()) - 1))
        .translated(-scroll);
}

QRect Viewport::dotsIn(const QRectF& area) const {
    // At a fractional scale the widget itself may begin part of the way into a dot.
    const int margin = dotsPerUnit == std::floor(dotsPerUnit) ? 0 : 1;
    return QRectF(area.topLeft() * dotsPerUnit, area.size() * dotsPerUnit)
        .toAlignedRect()
        .adjusted(-margin, -margin, margin, margin);
}

PixelPos Viewport::pixelAt(QPointF point) const {
    // At a fractional scale a widget may begin part of the way into a dot, and is drawn from the nearest one. At other
    // scales the margin only absorbs rounding errors.
    const double margin = dotsPerUnit == std::floor(dotsPerUnit) ? 0.01 : 0.49;
    const auto dotOf = [&](double units) { return int(std::floor(units * dotsPerUnit + margin)); };
    return {pixelAtDot(dotOf(point.x()) + scroll.x()), pixelAtDot(dotOf(point.y()) + scroll.y())};
}

PixelRect Viewport::pixelsIn(const QRectF& area) const {
    return PixelRect::spanning(pixelAt(area.topLeft()), pixelAt(area.bottomRight()));
}

} // namespace scrollwork
