#include "widgets/proof/reach_shade.h"

#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

/// Dark, with light stripes for art that is dark already.
const QImage& hatching() {
    static const QImage image = [] {
        constexpr int period = 8;
        QImage tile(8 * period, 8 * period, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < tile.height(); ++y)
            for (int x = 0; x < tile.width(); ++x)
                tile.setPixel(x, y,
                              qPremultiply((x + y) % period == 0 ? qRgba(150, 155, 185, 200) : qRgba(8, 8, 22, 160)));
        return tile;
    }();
    return image;
}

/// Calls `visit` with each stretch of a row for which `holds` is true, looking at every `stride`th cell each way.
template <class Holds, class Visit>
void forEachStretch(CellRect cells, int stride, Holds holds, Visit visit) {
    for (int y = cells.y - cells.y % stride; y < cells.bottom(); y += stride)
        for (int x = cells.x - cells.x % stride; x < cells.right(); x += stride) {
            const int first = x;
            while (x < cells.right() && holds(CellPos{x, y}))
                x += stride;
            if (x > first)
                visit(CellRect{first, y, x - first, stride});
        }
}

} // namespace

void paintReach(QPainter& painter, const Viewport& view, PixelRect exposed, const Reach& reach, bool fromAbove) {
    const CellRect bounds = reach.touched.bounds();
    const CellRect cells = cellsUnder(exposed, view.tileSize).grown(1).intersected(bounds);
    const int stride = std::max(1, int(std::ceil(2 / view.cellSide())));

    QBrush shade(hatching());
    shade.setTransform(
        QTransform::fromTranslate(-view.scroll.x() / view.dotsPerUnit, -view.scroll.y() / view.dotsPerUnit));
    forEachStretch(
        cells, stride, [&](CellPos cell) { return !reach.touched.contains(cell); },
        [&](CellRect stretch) { painter.fillRect(view.toWidget(stretch.intersected(bounds)), shade); });
    if (fromAbove || view.cellSide() < 4)
        return;
    forEachStretch(
        cells, 1, [&](CellPos cell) { return reach.floors.contains(cell); },
        [&](CellRect stretch) {
            const QRectF floor = view.toWidget(stretch);
            painter.fillRect(QRectF(floor.left(), floor.top() - 1, floor.width(), 4), markColour::shadow);
            painter.fillRect(QRectF(floor.left(), floor.top(), floor.width(), 2), markColour::outline);
        });
}

} // namespace scrollwork
