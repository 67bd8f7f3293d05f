#include "widgets/markup/mark_drawing.h"

#include <QPainter>

namespace scrollwork {
namespace {

constexpr QColor outlineColour(16, 18, 24);

QFont tagFont(const QPainter& painter) {
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    return font;
}

QString elidedTag(const QPainter& painter, const QString& text) {
    return QFontMetrics(tagFont(painter)).elidedText(text, Qt::ElideRight, 2 * maxTagExtent - 12);
}

} // namespace

QRectF tagArea(const QPainter& painter, QPointF foot, const QString& text) {
    const int width = QFontMetrics(tagFont(painter)).horizontalAdvance(elidedTag(painter, text)) + 10;
    return QRect(qRound(foot.x() - width / 2.0), qRound(foot.y()) - 15, width, 14);
}

void drawTag(QPainter& painter, QPointF foot, const QString& text, QColor colour) {
    const QRectF tag = tagArea(painter, foot, text);
    painter.save();
    painter.setFont(tagFont(painter));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(qGray(colour.rgb()) < 110 ? QColor(Qt::white) : outlineColour);
    painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, elidedTag(painter, text));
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
