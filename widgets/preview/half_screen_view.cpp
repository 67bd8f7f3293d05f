#include "core/gba/objects.h"
#include "widgets/painter/pictures.h"
#include "widgets/preview/engine_view.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scrollwork {
namespace {

constexpr int glowFrames = 20;
constexpr PixelSize mapPixels{gba::mapBounds.width * gba::tileSide, gba::mapBounds.height* gba::tileSide};

} // namespace

void EngineView::recordReload(const HalfScreenVideo& video) {
    if (video.work().copied > 0)
        m_lastReload = video.work();
    for (int layer = 0; layer < video.layerCount(); ++layer) {
        int copied = video.layer(layer).copied;
        for (int& glow : m_glow[layer]) {
            glow = copied & 1 ? glowFrames : std::max(0, glow - 1);
            copied >>= 1;
        }
    }
}

QString EngineView::describe(const HalfScreenVideo& video) const {
    const HalfScreenWork& work = video.work();
    const int cycles = m_lastReload.copied * gba::halfScreenCycles;
    const QStringList lines{
        tr("Last reload: %n half-screen(s), %1 newly expanded", nullptr, m_lastReload.copied)
            .arg(m_lastReload.expanded),
        tr("%n cycle(s), %1% of the vertical blank", nullptr, cycles).arg(qRound(100.0 * cycles / gba::blankCycles)),
        (work.missingObjects > 0 ? tr("Sprites: %1 of %2 objects; no room for %n more", nullptr, work.missingObjects)
                                 : tr("Sprites: %1 of %2 objects"))
            .arg(work.objects)
            .arg(gba::maxObjects)};
    return lines.join('\n');
}

void EngineView::paintHalfScreens(QPainter& painter, QRect area, const HalfScreenVideo& video) const {
    const QFontMetrics font = painter.fontMetrics();
    const QRect text(area.x(), area.y(), font.horizontalAdvance(tr("Last reload: 88 half-screens, 88 newly expanded")),
                     3 * font.height());
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(text, Qt::TextDontClip, describe(video));
    const int layers = video.layerCount();
    const int most = std::max(1, layers) * gba::residentCount;
    const QRect graph(QPoint(text.right() + gap, area.y()), QPoint(area.right(), text.bottom()));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (paintGraph(painter, graph, m_copies, most))
        painter.drawText(graph.adjusted(4, 2, 0, 0), Qt::TextSingleLine, tr("Half-screens copied, of %1").arg(most));
    area.setTop(text.bottom() + gap);

    const auto [scale, corners] = arrange(area, mapPixels, layers);
    const QSize size(int(mapPixels.width * scale), int(mapPixels.height * scale));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    for (int layer = 0; layer < std::ssize(corners); ++layer) {
        const QPoint corner = corners[layer];
        const QString title = tr("%1: 64 × 32 map").arg(QString::fromStdString(video.layer(layer).name));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(corner - QPoint(0, 4), font.elidedText(title, Qt::ElideRight, size.width()));
        paintMap(painter, QRect(corner, size), video, layer);
    }
}

void EngineView::paintMap(QPainter& painter, QRectF place, const HalfScreenVideo& video, int layer) const {
    const double scale = place.width() / mapPixels.width;
    const auto placed = [&](PixelPos corner, PixelSize size) {
        return QRectF(place.topLeft() + QPointF(corner.x, corner.y) * scale, QSizeF(size.width, size.height) * scale);
    };
    painter.drawImage(place, toQImage(video.mapPicture(layer), m_playtest.colours()));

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
