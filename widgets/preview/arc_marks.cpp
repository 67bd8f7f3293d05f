#include "widgets/preview/arc_marks.h"

#include "core/play/jump_arc.h"

#include <QPainter>

namespace scrollwork {

JumpArcMarks::JumpArcMarks(const Document& document, QObject* parent) : Overlay(parent), m_document(document) {
    connect(&document, &Document::changed, this, &JumpArcMarks::refresh);
    connect(&document, &Document::levelOpened, this, [this] {
        m_from.reset();
        refresh();
    });
}

void JumpArcMarks::setShown(bool shown) {
    m_shown = shown;
    refresh();
}

void JumpArcMarks::hover(const std::optional<Pointer>& pointer) {
    if (pointer && m_document.level().bounds().contains(pointer->cell) &&
        std::exchange(m_from, pointer->pixel) != pointer->pixel)
        refresh();
}

void JumpArcMarks::refresh() {
    PixelRect extent;
    for (const Heading heading : {Heading::Left, Heading::Right}) {
        std::vector<PixelPos>& arc = m_arcs[int(heading)];
        arc = m_shown && m_from ? jumpArc(m_document.project(), m_document.levelId(), *m_from, heading)
                                : std::vector<PixelPos>();
        for (const PixelPos feet : arc)
            extent = extent.united(PixelRect::at(feet));
    }
    if (const PixelRect area = std::exchange(m_extent, extent).united(extent); !area.empty())
        emit changedAt(area.grown(m_document.project().tileSize));
}

void JumpArcMarks::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    const QColor colour(110, 235, 255);
    const double radius = std::min(3.5, view.cellSide() / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const std::vector<PixelPos>& arc : m_arcs) {
        if (arc.empty())
            continue;
        QPolygonF line;
        for (const PixelPos feet : arc)
            line << view.toWidget(feet);
        painter.setPen(QPen(QColor(0, 20, 40, 150), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setPen(QColor(0, 20, 40));
        painter.setBrush(colour);
        painter.drawEllipse(line.back(), radius, radius);
    }
}

} // namespace scrollwork
