#include "widgets/controls/elided_label.h"

#include <QPainter>

namespace scrollwork {

ElidedLabel::ElidedLabel(QPalette::ColorRole role) {
    setTextFormat(Qt::PlainText);
    setForegroundRole(role);
    // Ignored, so that new text never makes the window lay itself out again.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect area = contentsRect();
    painter.drawText(area, int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

} // namespace scrollwork
