#include "widgets/preview/engine_view.h"

#include <QPainter>

namespace scrollwork {

EngineView::EngineView(const Playtest& playtest, QWidget* parent) : QWidget(parent), m_playtest(playtest) {
    setAccessibleName(tr("Engine view"));
    setToolTip(tr("Video memory. Red tiles are marked dirty, and the solid yellow frame is what the screen shows. The "
                  "lamps tell which way the page scrolled, and the graph counts blits."));
    connect(&playtest, &Playtest::frameDrawn, this, [this] {
        if (const PageScroller* pages = m_playtest.renderer().pages())
            m_pages.record(pages->work());
        update();
    });
}

QString EngineView::summary() const {
    if (const PageScroller* pages = m_playtest.renderer().pages())
        return PageView::describe(*pages);
    return tr("This level has a parallax layer. Pages scroll all their layers together, so it cannot be page-flipped: "
              "every frame is a full redraw, with a free camera.");
}

void EngineView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect area = rect().marginsRemoved({8, 6, 8, 6});
    if (const PageScroller* pages = m_playtest.renderer().pages())
        m_pages.paint(painter, area, palette(), *pages, m_playtest.colours());
    else
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, summary());
}

} // namespace scrollwork
