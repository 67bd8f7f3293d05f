#include "widgets/controls/lazy_panel.h"

#include "widgets/controls/tool_strip.h"

#include <QTimer>

namespace scrollwork {

void LazyPanel::paintEvent(QPaintEvent*) {
    if (!m_panel)
        QTimer::singleShot(0, this, &LazyPanel::ensureCreated);
}

void LazyPanel::setCovered(bool covered) {
    m_covered = covered;
    if (m_panel)
        m_panel->setVisible(!covered);
}

void LazyPanel::ensureCreated() {
    if (m_panel)
        return;
    m_panel = m_make();
    stackInto(this, {m_panel}, m_panel);
    m_panel->setVisible(!m_covered);
}

} // namespace scrollwork
