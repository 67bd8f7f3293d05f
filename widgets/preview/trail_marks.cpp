#include "widgets/preview/trail_marks.h"

#include <QPainter>

namespace scrollwork {
namespace {

/// The pieces of the trail that reach `area`, without the points that are too close together to tell apart.
QList<QLineF> visiblePieces(const Trail& trail, const Viewport& view, PixelRect area) {
    const int shortest = std::max(1, int(4 / view.zoom));
    QList<QLineF> pieces;
    for (const std::vector<PixelPos>& line : trail.lines) {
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

TrailMarks::TrailMarks(Playtest& playtest) : Overlay(&playtest), m_playtest(playtest) {
    connect(&playtest, &Playtest::changed, this, &TrailMarks::refresh);
}

void TrailMarks::setShown(bool shown) {
    m_shown = shown;
    refresh();
}

void TrailMarks::refresh() {
    const bool wanted = m_shown && m_playtest.session() && m_playtest.pace() != Playtest::Pace::Running;
    Trail trail = wanted ? m_playtest.session()->trail(m_playtest.level()) : Trail{};
    if (trail != m_trail) {
        m_trail = std::move(trail);
        emit changedEverywhere();
    }
}

void TrailMarks::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    // Hairlines side by side: Qt draws them many times faster than one wide line, and a run can be ten minutes long.
    const QList<QLineF> pieces = visiblePieces(m_trail, view, exposed.grown(int(4 / view.zoom) + 1));
    const std::pair<QPointF, QColor> strands[] = {
        {{1, 1}, QColor(60, 30, 0)}, {{0, 0}, QColor(255, 200, 60)}, {{0, -1}, QColor(255, 230, 130)}};
    for (const auto& [offset, colour] : strands) {
        painter.save();
        painter.translate(offset);
        painter.setPen(QPen(colour, 0));
        painter.drawLines(pieces);
        painter.restore();
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (const PixelPos death : m_trail.deaths) {
        const QPointF at = view.toWidget(death);
        for (const QPen& pen : {QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap),
                                QPen(QColor(230, 40, 60), 3, Qt::SolidLine, Qt::RoundCap)}) {
            painter.setPen(pen);
            painter.drawLine(at + QPointF(-5, -5), at + QPointF(5, 5));
            painter.drawLine(at + QPointF(-5, 5), at + QPointF(5, -5));
        }
    }
}

} // namespace scrollwork
