#include "widgets/view/overlay.h"

#include "widgets/painter/attribute_marks.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace scrollwork {

CellPos arrowStep(const QKeyEvent& event) {
    const int key = event.key();
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

void paintOutline(QPainter& painter, const QRectF& area, const QColor& colour) {
    paintSides(painter, area.adjusted(-2, -2, 2, 2), solidSides, 1, markColour::shadow);
    paintSides(painter, area.adjusted(-1, -1, 1, 1), solidSides, 1, colour);
}

void paintCaption(QPainter& painter, QPointF topLeft, const QString& text) {
    QRectF plate(topLeft, painter.fontMetrics().size(0, text) + QSizeF(12, 6));
    const QRectF room = QRectF(0, 0, painter.device()->width(), painter.device()->height()).adjusted(4, 4, -4, -4);
    plate.moveLeft(std::max(room.left(), std::min(plate.left(), room.right() - plate.width())));
    plate.moveTop(std::max(room.top(), std::min(plate.top(), room.bottom() - plate.height())));
    painter.fillRect(plate, QColor(0, 0, 0, 200));
    painter.setPen(markColour::outline);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace scrollwork
