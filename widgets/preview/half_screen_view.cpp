#include "widgets/preview/half_screen_view.h"

#include "core/gba/objects.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

constexpr int mapGap = 8;
constexpr int glowFrames = 20;
constexpr int reloadHistoryFrames = 300;
constexpr PixelSize mapPixels{gba::mapBounds.width * gba::tileSide, gba::mapBounds.height* gba::tileSide};

} // namespace

void HalfScreenView::record(const HalfScreenVideo& video) {
    m_history.push_back(video.work().copied);
    if (m_history.size() > reloadHistoryFrames)
        m_history.pop_front();
    if (video.work().copied > 0) {
        m_lastCopied = video.work().copied;
        m_lastExpanded = video.work().expanded;
    }
    for (int layer = 0; layer < video.layerCount(); ++layer) {
        int copied = video.layer(layer).copied;
        for (int& glow : m_glow[layer]) {
            glow = copied & 1 ? glowFrames : std::max(0, glow - 1);
            copied >>= 1;
        }
    }
}

QString HalfScreenView::describe(const HalfScreenVideo& video) const {
    const HalfScreenWork& work = video.work();
    const int cycles = m_lastCopied * gba::halfScreenCycles;
    const QStringList lines{
        tr("Last reload: %n half-screen(s), %1 newly expanded", nullptr, m_lastCopied).arg(m_lastExpanded),
        tr("%n cycle(s), %1% of the vertical blank", nullptr, cycles).arg(qRound(100.0 * cycles / gba::blankCycles)),
        (work.missingObjects > 0 ? tr("Sprites: %1 of %2 objects; no room for %n more", nullptr, work.missingObjects)
                                 : tr("Sprites: %1 of %2 objects"))
            .arg(work.objects)
            .arg(gba::maxObjects)};
    return lines.join('\n');
}

void HalfScreenView::paint(QPainter& painter, QRect area, const QPalette& palette, const HalfScreenVideo& video,
                           const Colours& colours) const {
    const QFontMetrics font = painter.fontMetrics();
    const QRect text(area.x(), area.y(), font.horizontalAdvance(tr("Last reload: 88 half-screens, 88 newly expanded")),
                     3 * font.height());
    painter.setPen(palette.color(QPalette::WindowText));
    painter.drawText(text, Qt::TextDontClip, describe(video));
    const int layers = video.layerCount();
    paintHistory(painter, QRect(QPoint(text.right() + mapGap, area.y()), QPoint(area.right(), text.bottom())), palette,
                 layers);
    area.setTop(text.bottom() + mapGap);

    const int caption = font.height() + 2;
    const auto scaleFor = [&](int columns) {
        return std::min((double(area.width() + mapGap) / columns - mapGap) / mapPixels.width,
                        (double(area.height()) / ceilDiv(std::max(1, layers), columns) - caption) / mapPixels.height);
    };
    constexpr std::array choices{1, 2, 3, 4};
    const int columns = *std::ranges::max_element(choices, {}, scaleFor);
    const double scale = scaleFor(columns) >= 1 ? std::floor(scaleFor(columns)) : scaleFor(columns);
    const QSize size(int(mapPixels.width * scale), int(mapPixels.height * scale));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    for (int layer = 0; layer < layers && scale > 0; ++layer) {
        const QPoint corner(area.x() + layer % columns * (size.width() + mapGap),
                            area.y() + layer / columns * (size.height() + caption) + caption);
        const QString title = tr("%1: 64 × 32 map").arg(QString::fromStdString(video.layer(layer).name));
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(corner - QPoint(0, 4), font.elidedText(title, Qt::ElideRight, size.width()));
        paintMap(painter, QRect(corner, size), video, layer, colours);
    }
}

void HalfScreenView::paintHistory(QPainter& painter, QRect area, const QPalette& palette, int layers) const {
    if (area.width() < 4 * mapGap)
        return;
    painter.fillRect(area, palette.color(QPalette::Base));
    const int barWidth = ceilDiv(area.width(), reloadHistoryFrames);
    const int most = std::max(1, layers) * gba::residentCount;
    int x = area.right() + 1;
    for (auto copied = m_history.rbegin(); copied != m_history.rend() && (x -= barWidth) >= area.x(); ++copied) {
        const int height = ceilDiv(std::min(*copied, most) * area.height(), most);
        painter.fillRect(x, area.bottom() + 1 - height, barWidth, height, palette.color(QPalette::Link));
    }
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(area.adjusted(4, 2, 0, 0), Qt::TextSingleLine, tr("Half-screens copied, of %1").arg(most));
}

void HalfScreenView::paintMap(QPainter& painter, QRectF place, const HalfScreenVideo& video, int layer,
                              const Colours& colours) const {
    const double scale = place.width() / mapPixels.width;
    const auto placed = [&](PixelPos corner, PixelSize size) {
        return QRectF(place.topLeft() + QPointF(corner.x, corner.y) * scale, QSizeF(size.width, size.height) * scale);
    };
    painter.drawImage(place, toQImage(video.mapPicture(layer), colours));

    const HalfScreenVideo::LayerState state = video.layer(layer);
    const int* glow = m_glow[layer].data();
    forEachPoint(gba::residents, [&](BlockPos resident) {
        const gba::EntryPos corner = gba::cornerOfResident(resident);
        const QRectF box = placed({corner.x * gba::tileSide, corner.y * gba::tileSide}, gba::halfScreen);
        painter.setPen(markColour::selection);
        painter.setBrush(faded(markColour::good, 90 * *glow++ / glowFrames));
        painter.drawRect(box);

        const BlockPos block = state.corner + resident;
        const QString name = QString(" %1, %2 ").arg(block.x).arg(block.y);
        const QRectF label = painter.boundingRect(box.adjusted(1, 1, 0, 0), Qt::AlignLeft | Qt::AlignTop, name);
        painter.fillRect(label, markColour::shadow);
        painter.setPen(markColour::outline);
        painter.drawText(label, name);
    });
    painter.setPen(QPen(markColour::highlight, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(placed(state.scroll, gbaScreen));
}

} // namespace scrollwork
