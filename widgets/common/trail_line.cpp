#include "widgets/common/trail_line.h"

#include <QPainter>

namespace scrollwork {
namespace {

/// The pieces of the lines that reach `area`, without the points that are too close together to tell apart.
QList<QLineF> visiblePieces(const std::vector<std::vector<PixelPos>>& lines, const Viewport& view, PixelRect area) {
    const int shortest = std::max(1, int(4 / view.zoom));
    QList<QLineF> pieces;
    for (const std::vector<PixelPos>& line : lines) {
        std::size_t from = 0;
        for (std::size_t to = 1; to < line.size(); ++to) {
            const PixelRect span = PixelRect::spanning(line[from], line[to]);
            if (std::max(span.width, span.height) <= shortest && to + 1 < line.size())
                continue;
            if (span.intersects(area))
                pieces.emplace_back(view.toWidget(line[from]), view.toWidget(line[to]));
            from = to;
        }
    }
    return pieces;
}

} // namespace

void paintTrailLine(QPainter& painter, const Viewport& view, PixelRect exposed,
                    const std::vector<std::vector<PixelPos>>& lines, const QColor& colour) {
    // Hairlines side by side: Qt draws them many times faster than one wide line.
    const QList<QLineF> pieces = visiblePieces(lines, view, exposed.grown(int(4 / view.zoom) + 1));
    const std::pair<QPointF, QColor> strands[] = {
        {{1, 1}, colour.darker(500)}, {{0, 0}, colour}, {{0, -1}, colour.lighter(125)}};
    for (const auto& [offset, ink] : strands) {
        painter.save();
        painter.translate(offset);
        painter.setPen(QPen(ink, 0));
        painter.drawLines(pieces);
        painter.restore();
    }
}

} // namespace scrollwork
