#include "widgets/painter/pictures.h"
#include "widgets/preview/engine_view.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scrollwork {
namespace {

constexpr int caseSide = 14;
constexpr int casesHeight = 3 * caseSide + 4;

void paintCases(QPainter& painter, QPoint corner, const QPalette& palette, const PageWork& work) {
    const auto lamp = [&](QRect place, bool lit) {
        painter.fillRect(place, palette.color(lit ? QPalette::Link : QPalette::Base));
        painter.setPen(
            QPen(palette.color(lit ? QPalette::Base : QPalette::PlaceholderText), 2, Qt::SolidLine, Qt::RoundCap));
    };
    forEachPoint(CellRect{-1, -1, 3, 3}, [&](CellPos shift) {
        const QRect place(corner + QPoint(shift.x + 1, shift.y + 1) * (caseSide + 2), QSize(caseSide, caseSide));
        const QPointF middle = QRectF(place).center();
        lamp(place, !work.warp && work.shift == shift);
        painter.drawLine(middle, middle + QPointF(shift.x, shift.y) * 4);
    });
    const QRect warp(corner + QPoint(3 * (caseSide + 2), 0), QSize(2 * caseSide, casesHeight));
    lamp(warp, work.warp);
    painter.drawText(warp, Qt::AlignCenter, EngineView::tr("All"));
}

} // namespace

QString EngineView::describe(const PageScroller& pages) {
    const QString names[3][3] = {{tr("Scroll up and left"), tr("Scroll up"), tr("Scroll up and right")},
                                 {tr("Scroll left"), tr("No scroll"), tr("Scroll right")},
                                 {tr("Scroll down and left"), tr("Scroll down"), tr("Scroll down and right")}};
    const PageWork& work = pages.work();
    return tr("%1\n%2 blits of %3\n%4 new, %5 dirty, %6 foreground\nSprites: %7, page copies: %8")
        .arg(work.warp ? tr("Warp") : names[work.shift.y + 1][work.shift.x + 1])
        .arg(work.backgroundTiles())
        .arg(pages.pageCells().size().area())
        .arg(work.newTiles)
        .arg(work.repairedTiles)
        .arg(work.foregroundTiles)
        .arg(work.sprites)
        .arg(work.pageCopies);
}

void EngineView::paintPages(QPainter& painter, QRect area, const PageScroller& pages) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const int textHeight = 4 * metrics.height() + gap;
    QRect figures = area;
    if (area.width() > 2 * area.height()) {
        figures.setWidth(metrics.horizontalAdvance(tr("888 new, 888 dirty, 88 foreground")));
        area.setLeft(figures.right() + gap);
    } else {
        figures.setHeight(textHeight + casesHeight);
        area.setTop(figures.bottom() + gap);
    }
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(figures, Qt::TextDontClip, describe(pages));
    paintCases(painter, figures.topLeft() + QPoint(0, textHeight), palette(), pages.work());
    const int fullRedraw = pages.pageCells().size().area();
    const QRect graph = figures.adjusted(5 * caseSide + 2 * gap, textHeight, 0, 0);
    if (paintGraph(painter, graph, m_blits, fullRedraw)) {
        painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DashLine));
        painter.drawLine(graph.topLeft(), graph.topRight());
        painter.drawText(graph.adjusted(4, 2, 0, 0), Qt::TextSingleLine, QString::number(fullRedraw));
    }
    paintMemory(painter, area, pages);
}

void EngineView::paintMemory(QPainter& painter, QRect area, const PageScroller& pages) const {
    const VideoMemory& memory = pages.memory();
    const PixelSize page = memory.page(0).size();
    const Arrangement places = arrange(area, page, 3);
    const double scale = places.scale;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    for (int part = 0; part < std::ssize(places.corners); ++part) {
        const bool store = part == 2;
        const bool shown = part == pages.shownPage();
        const PixelRect from = store ? PixelRect::at(memory.store().corner(), page) : memory.page(part);
        const QPointF corner = places.corners[part];
        const auto placed = [&](PixelRect pixels) {
            return QRectF(corner + QPointF(pixels.x, pixels.y) * scale, QSizeF(pixels.width, pixels.height) * scale);
        };
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(corner - QPointF(0, 4), (store ? tr("Tile store, row %1") : tr("Page, row %1")).arg(from.y));
        painter.drawImage(placed(PixelRect::at({}, page)),
                          toQImage(memory.surface().copied(from), m_playtest.colours()));
        if (store)
            break;

        painter.setPen(markColour::danger);
        painter.setBrush(QBrush(markColour::danger, Qt::Dense5Pattern));
        forEachPoint(pages.pageCells(), [&](CellPos cell) {
            if (pages.isDirty(part, cell))
                painter.drawRect(placed(pixelsOf(CellRect::at(cell), page.width / pages.pageCells().width)));
        });
        // The window changes page every frame. Outlining it on both pages avoids flicker.
        const PixelRect window = pages.window().moved({0, -memory.page(pages.shownPage()).y});
        painter.setPen(QPen(markColour::highlight, 1, shown ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(placed(window));
    }
}

} // namespace scrollwork
