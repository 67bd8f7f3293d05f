#include "widgets/preview/engine_view.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

constexpr int graphFrames = 300;

void addToGraph(std::deque<int>& counts, int count) {
    counts.push_back(count);
    if (counts.size() > graphFrames)
        counts.pop_front();
}

} // namespace

EngineView::EngineView(const Playtest& playtest) : m_playtest(playtest) {
    setAccessibleName(tr("Engine view"));
    connect(&playtest, &Playtest::frameDrawn, this, [this] {
        if (const PageScroller* pages = m_playtest.renderer().pages())
            addToGraph(m_blits, pages->work().backgroundTiles());
        if (const HalfScreenVideo* video = m_playtest.renderer().halfScreens()) {
            addToGraph(m_copies, video->work().copied);
            recordReload(*video);
        }
        update();
    });
}

QString EngineView::summary() const {
    if (const PageScroller* pages = m_playtest.renderer().pages())
        return describe(*pages);
    if (const HalfScreenVideo* video = m_playtest.renderer().halfScreens())
        return describe(*video);
    if (m_playtest.renderer().surface().isTrueColour())
        return tr(
            "This level has true colour, pictures or layers that 256-colour pages cannot hold, so every frame is a "
            "full redraw. A DOS or Game Boy Advance target flattens them.");
    if (m_playtest.project().target == Target::Gba)
        return tr("The Game Boy Advance needs tiles of 8 or 16 pixels, so every frame here is a full redraw.");
    return tr("This level has a parallax layer. Pages scroll all their layers together, so it cannot be page-flipped: "
              "every frame is a full redraw, with a free camera.");
}

QString EngineView::legend() const {
    if (m_playtest.renderer().halfScreens())
        return tr("Each layer's map, with its six half-screens and their places in the level. They light up when they "
                  "are copied, and the yellow frame is what the screen shows.");
    return tr("Video memory. Red, stippled tiles are dirty, and the solid yellow frame is what the screen shows. The "
              "lamps tell which way the page scrolled, and the graph counts blits.");
}

void EngineView::paintEvent(QPaintEvent*) {
    setToolTip(legend());
    setAccessibleDescription(toolTip());
    QPainter painter(this);
    const QRect area = rect().marginsRemoved({8, 6, 8, 6});
    if (const PageScroller* pages = m_playtest.renderer().pages())
        paintPages(painter, area, *pages);
    else if (const HalfScreenVideo* video = m_playtest.renderer().halfScreens())
        paintHalfScreens(painter, area, *video);
    else
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, summary());
}

EngineView::Arrangement EngineView::arrange(QRect area, PixelSize picture, int count) const {
    const int caption = fontMetrics().height() + 2;
    const auto scaleFor = [&](int columns) {
        return std::min((double(area.width() + gap) / columns - gap) / picture.width,
                        (double(area.height()) / ceilDiv(std::max(1, count), columns) - caption) / picture.height);
    };
    const int columns = std::ranges::max(std::array{1, 2, 3, 4}, {}, scaleFor);
    const double scale = scaleFor(columns) >= 1 ? std::floor(scaleFor(columns)) : scaleFor(columns);
    std::vector<QPoint> corners;
    for (int index = 0; index < count && scale > 0; ++index)
        corners.emplace_back(area.x() + index % columns * (int(picture.width * scale) + gap),
                             area.y() + index / columns * (int(picture.height * scale) + caption) + caption);
    return {scale, corners};
}

bool EngineView::paintGraph(QPainter& painter, QRect area, const std::deque<int>& counts, int most) const {
    if (area.width() < 4 * gap)
        return false;
    painter.fillRect(area, palette().color(QPalette::Base));
    const int barWidth = ceilDiv(area.width(), graphFrames);
    int x = area.right() + 1;
    for (auto count = counts.rbegin(); count != counts.rend() && (x -= barWidth) >= area.x(); ++count) {
        const int height = ceilDiv(std::min(*count, most) * area.height(), most);
        painter.fillRect(x, area.bottom() + 1 - height, barWidth, height, palette().color(QPalette::Link));
    }
    return true;
}

} // namespace scrollwork
