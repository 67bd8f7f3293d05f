#include "widgets/preview/page_view.h"

#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

constexpr int gap = 8;
constexpr int caseSide = 14;
constexpr int casesHeight = 3 * caseSide + 4;
constexpr std::size_t historyFrames = 300;

} // namespace

void PageView::record(const PageWork& work) {
    m_history.push_back(work.backgroundTiles());
    if (m_history.size() > historyFrames)
        m_history.pop_front();
}

QString PageView::caseName(const PageWork& work) {
    const QString names[3][3] = {{tr("Scroll up and left"), tr("Scroll up"), tr("Scroll up and right")},
                                 {tr("Scroll left"), tr("No scroll"), tr("Scroll right")},
                                 {tr("Scroll down and left"), tr("Scroll down"), tr("Scroll down and right")}};
    return work.warp ? tr("Warp") : names[work.shift.y + 1][work.shift.x + 1];
}

QString PageView::describe(const PageScroller& pages) {
    const PageWork& work = pages.work();
    return tr("%1\n%2 blits of %3\n%4 new, %5 dirty, %6 foreground\nSprites: %7, page copies: %8")
        .arg(caseName(work))
        .arg(work.backgroundTiles())
        .arg(pages.pageCells().size().area())
        .arg(work.newTiles)
        .arg(work.repairedTiles)
        .arg(work.foregroundTiles)
        .arg(work.sprites)
        .arg(work.pageCopies);
}

void PageView::paint(QPainter& painter, QRect area, const QPalette& palette, const PageScroller& pages,
                     const Colours& colours) const {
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
    painter.setPen(palette.color(QPalette::WindowText));
    painter.drawText(figures, Qt::TextDontClip, describe(pages));
    paintCases(painter, figures.topLeft() + QPoint(0, textHeight), palette, pages.work());
    paintHistory(painter, figures.adjusted(5 * caseSide + 2 * gap, textHeight, 0, 0), palette,
                 pages.pageCells().size().area());
    paintMemory(painter, area, palette, pages, colours);
}

void PageView::paintCases(QPainter& painter, QPoint corner, const QPalette& palette, const PageWork& work) {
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
    painter.drawText(warp, Qt::AlignCenter, tr("All"));
}

void PageView::paintHistory(QPainter& painter, QRect area, const QPalette& palette, int fullRedraw) const {
    if (area.width() < 4 * gap)
        return;
    painter.fillRect(area, palette.color(QPalette::Base));
    const int barWidth = ceilDiv(area.width(), historyFrames);
    int x = area.right() + 1;
    for (auto tiles = m_history.rbegin(); tiles != m_history.rend() && (x -= barWidth) >= area.x(); ++tiles) {
        const int height = ceilDiv(std::min(*tiles, fullRedraw) * area.height(), fullRedraw);
        painter.fillRect(x, area.bottom() + 1 - height, barWidth, height, palette.color(QPalette::Link));
    }
    painter.setPen(QPen(palette.color(QPalette::PlaceholderText), 1, Qt::DashLine));
    painter.drawLine(area.topLeft(), area.topRight());
    painter.drawText(area.adjusted(4, 2, 0, 0), Qt::TextSingleLine, QString::number(fullRedraw));
}

void PageView::paintMemory(QPainter& painter, QRect area, const QPalette& palette, const PageScroller& pages,
                           const Colours& colours) {
    const VideoMemory& memory = pages.memory();
    const PixelSize page = memory.page(0).size();
    const int caption = painter.fontMetrics().height() + 2;
    const auto scaleFor = [&](int columns) {
        return std::min((double(area.width() + gap) / columns - gap) / page.width,
                        (double(area.height()) / ceilDiv(3, columns) - caption) / page.height);
    };
    const int columns = std::max({1, 2, 3}, [&](int a, int b) { return scaleFor(a) < scaleFor(b); });
    const double scale = scaleFor(columns) >= 1 ? std::floor(scaleFor(columns)) : scaleFor(columns);
    if (scale <= 0)
        return;

    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    for (int part = 0; part < 3; ++part) {
        const bool store = part == 2;
        const bool shown = part == pages.shownPage();
        const PixelRect from = store ? PixelRect::at(memory.store().corner(), page) : memory.page(part);
        const QPointF corner = area.topLeft() + QPoint(part % columns * (int(page.width * scale) + gap),
                                                       part / columns * (int(page.height * scale) + caption) + caption);
        const auto placed = [&](PixelRect pixels) {
            return QRectF(corner + QPointF(pixels.x, pixels.y) * scale, QSizeF(pixels.width, pixels.height) * scale);
        };
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(corner - QPointF(0, 4), (store ? tr("Tile store, row %1") : tr("Page, row %1")).arg(from.y));
        painter.drawImage(placed(PixelRect::at({}, page)), toQImage(memory.surface().copied(from), colours));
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
