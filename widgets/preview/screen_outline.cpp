#include "widgets/preview/screen_outline.h"

#include <QPainter>

namespace scrollwork {

ScreenOutline::ScreenOutline(Playtest& playtest) : Overlay(&playtest), m_playtest(playtest) {
    connect(&playtest, &Playtest::frameDrawn, this, &ScreenOutline::refresh);
    connect(&playtest, &Playtest::changed, this, &ScreenOutline::refresh);
    refresh();
}

void ScreenOutline::setShown(bool shown) {
    m_shown = shown;
    refresh();
}

void ScreenOutline::refresh() {
    const Project& project = m_playtest.project();
    const Scene& scene = m_playtest.scene();
    const bool wanted = m_shown && !m_playtest.isTicking() && scene.level == m_playtest.level();
    const PixelRect outline =
        wanted ? PixelRect::at(scene.camera.view(project.tileSize), shownScreen(project)) : PixelRect{};
    if (outline != m_outline)
        for (const PixelRect area : {std::exchange(m_outline, outline), outline})
            emit changedAt(area);
}

void ScreenOutline::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    if (m_outline.empty())
        return;
    const QRectF box = view.toWidget(m_outline);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QColor(0, 0, 0, 70));
    painter.drawRect(box.adjusted(-1, -1, 0, 0));
    painter.setPen(QColor(255, 255, 255, 130));
    painter.drawRect(box.adjusted(0, 0, -1, -1));

    // Corner brackets distinguish it from a selection.
    const double arm = std::min(12.0, box.height() / 4);
    painter.setPen(QPen(Qt::white, 2));
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF inward = box.center() - corner;
        painter.drawLine(corner, corner + QPointF(std::copysign(arm, inward.x()), 0));
        painter.drawLine(corner, corner + QPointF(0, std::copysign(arm, inward.y())));
    }
}

} // namespace scrollwork
