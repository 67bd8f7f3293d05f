#include "widgets/markup/mark_drawing.h"

#include <QPainter>

namespace scrollwork {
namespace {

constexpr QColor outlineColour(16, 18, 24);

} // namespace

void drawTag(QPainter& painter, QPointF foot, const QString& text, QColor colour) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 2 * maxTagExtent - 12);
    const int width = painter.fontMetrics().horizontalAdvance(shown) + 10;
    const QRectF tag(qRound(foot.x() - width / 2.0), qRound(foot.y()) - 15, width, 14);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(outlineColour);
    painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.restore();
}

void drawOutlinedLine(QPainter& painter, const QLineF& line, QColor colour, double width, Qt::PenStyle style) {
    painter.setPen(QPen(faded(outlineColour, 130), width + 2));
    painter.drawLine(line);
    painter.setPen(QPen(colour, width, style));
    painter.drawLine(line);
}

void drawOutlinedBox(QPainter& painter, const QRectF& box, QColor colour, double width, Qt::PenStyle style) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(outlineColour, 130), width + 2));
    painter.drawRect(box);
    painter.setPen(QPen(colour, width, style));
    painter.drawRect(box);
}

} // namespace scrollwork
