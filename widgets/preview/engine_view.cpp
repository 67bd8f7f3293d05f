#include "widgets/preview/engine_view.h"

#include <QPainter>

namespace scrollwork {

EngineView::EngineView(const Playtest& playtest, QWidget* parent) : QWidget(parent), m_playtest(playtest) {
    setAccessibleName(tr("Engine view"));
    connect(&playtest, &Playtest::frameDrawn, this, [this] {
        if (const PageScroller* pages = m_playtest.renderer().pages())
            m_pages.record(pages->work());
        if (const HalfScreenVideo* video = m_playtest.renderer().halfScreens())
            m_halfScreens.record(*video);
        update();
    });
}

QString EngineView::summary() const {
    if (const PageScroller* pages = m_playtest.renderer().pages())
        return PageView::describe(*pages);
    if (const HalfScreenVideo* video = m_playtest.renderer().halfScreens())
        return m_halfScreens.describe(*video);
    if (m_playtest.project().target == Target::Gba)
        return tr("The Game Boy Advance needs tiles of 8 or 16 pixels, so every frame here is a full redraw.");
    return tr("This level has a parallax layer. Pages scroll all their layers together, so it cannot be page-flipped: "
              "every frame is a full redraw, with a free camera.");
}

QString EngineView::legend() const {
    if (m_playtest.renderer().halfScreens())
        return tr("Each layer's map, with its six half-screens and their places in the level. They light up when they "
                  "are copied, and the yellow frame is what the screen shows.");
    return tr("Video memory. Red, stippled tiles are dirty, and the solid yellow frame is what the screen shows. The "
              "lamps tell which way the page scrolled, and the graph counts blits.");
}

void EngineView::paintEvent(QPaintEvent*) {
    setToolTip(legend());
    setAccessibleDescription(toolTip());
    QPainter painter(this);
    const QRect area = rect().marginsRemoved({8, 6, 8, 6});
    if (const PageScroller* pages = m_playtest.renderer().pages())
        m_pages.paint(painter, area, palette(), *pages, m_playtest.colours());
    else if (const HalfScreenVideo* video = m_playtest.renderer().halfScreens())
        m_halfScreens.paint(painter, area, palette(), *video, m_playtest.colours());
    else
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, summary());
}

} // namespace scrollwork
