#include "widgets/preview/trail_marks.h"

#include "widgets/painter/trail_line.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scrollwork {

TrailMarks::TrailMarks(Playtest& playtest) : Overlay(&playtest), m_playtest(playtest) {
    connect(&playtest, &Playtest::changed, this, &TrailMarks::refresh);
}

void TrailMarks::setShown(bool shown) {
    m_shown = shown;
    refresh();
}

void TrailMarks::refresh() {
    const bool wanted = m_shown && m_playtest.session() && m_playtest.runState() != Playtest::RunState::Running;
    Trail trail = wanted ? m_playtest.session()->trail(m_playtest.level()) : Trail{};
    if (trail != m_trail) {
        m_trail = std::move(trail);
        emit changedEverywhere();
    }
}

void TrailMarks::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    paintTrailLine(painter, view, exposed, m_trail.lines, markColour::highlight);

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
