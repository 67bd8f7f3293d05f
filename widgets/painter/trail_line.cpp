#include "widgets/painter/trail_line.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

/// The segments near `exposed`, skipping points that are too close together to tell apart.
QList<QLineF> visibleSegments(const std::vector<std::vector<PixelPos>>& lines, const Viewport& view,
                              PixelRect exposed) {
    constexpr int reachUnits = 16;
    const PixelRect area = exposed.grown(int(reachUnits * view.dotsPerUnit / view.zoom) + 1);
    const int shortest = std::max(1, int(4 / view.zoom));
    QList<QLineF> segments;
    for (const std::vector<PixelPos>& line : lines) {
        std::size_t from = 0;
        for (std::size_t to = 1; to < line.size(); ++to) {
            const PixelRect span = PixelRect::spanning(line[from], line[to]);
            if (std::max(span.width, span.height) <= shortest && to + 1 < line.size())
                continue;
            if (span.intersects(area))
                segments.emplace_back(view.toWidget(line[from]), view.toWidget(line[to]));
            from = to;
        }
    }
    return segments;
}

/// Hairlines side by side: Qt draws them many times faster than one wide line.
void paintHairlines(QPainter& painter, const QList<QLineF>& segments, std::initializer_list<QPointF> offsets,
                    const QColor& lineColour) {
    painter.setPen(QPen(lineColour, 0));
    for (const QPointF offset : offsets) {
        painter.translate(offset);
        painter.drawLines(segments);
        painter.translate(-offset);
    }
}

void paintArrowheads(QPainter& painter, const Viewport& view, PixelRect exposed, const std::vector<PixelPos>& line) {
    constexpr double spacing = 90;
    const double unitsPerPixel = view.zoom / view.dotsPerUnit;
    const PixelRect near = exposed.grown(int(24 / unitsPerPixel) + 1);
    double distance = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const QPointF step(line[index].x - line[index - 1].x, line[index].y - line[index - 1].y);
        const double length = std::hypot(step.x(), step.y());
        if ((distance += length * unitsPerPixel) < spacing)
            continue;
        distance = 0;
        if (!near.contains(line[index]))
            continue;
        const QPointF at = view.toWidget(line[index]);
        const QPointF ahead = step * 6 / length;
        const QPointF aside(-ahead.y(), ahead.x());
        painter.drawPolygon(QPolygonF({at + ahead, at - ahead + aside, at - ahead - aside}));
    }
}

} // namespace

void paintTrailLine(QPainter& painter, const Viewport& view, PixelRect exposed,
                    const std::vector<std::vector<PixelPos>>& lines, const QColor& colour) {
    const QList<QLineF> segments = visibleSegments(lines, view, exposed);
    paintHairlines(painter, segments, {{1, 1}}, colour.darker(500));
    paintHairlines(painter, segments, {{0, 0}, {0, -1}}, colour);
}

void paintRouteLine(QPainter& painter, const Viewport& view, PixelRect exposed,
                    const std::vector<std::vector<PixelPos>>& lines, const QColor& colour) {
    const QList<QLineF> segments = visibleSegments(lines, view, exposed);
    painter.save();
    // Shift the route up, or the floor's line and tiles would hide it.
    painter.translate(0, -std::min(view.cellSide() / 2, 12.0));
    paintHairlines(painter, segments, {{0, 2}, {0, -2}, {2, 0}, {-2, 0}}, Qt::black);
    paintHairlines(painter, segments, {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}, colour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    painter.setBrush(colour);
    for (const std::vector<PixelPos>& line : lines)
        paintArrowheads(painter, view, exposed, line);
    painter.restore();
}

} // namespace scrollwork
