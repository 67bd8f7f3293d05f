#include "widgets/canvas/area_highlight.h"

#include "widgets/theme/theme.h"

namespace scrollwork {

AreaHighlight::AreaHighlight(Document& document, Canvas& canvas) : Overlay(&canvas), m_canvas(canvas) {
    canvas.addMarks(this);
    m_fade.setSingleShot(true);
    connect(&m_fade, &QTimer::timeout, this, [this] { frame({}); });
    connect(&document, &Document::levelOpened, this, [this] { frame({}); });
    connect(&document, &Document::undoneOrRedone, this, [this, &document](const Changes& changes) {
        const LevelChanges* level = changes.in(document.levelId());
        if (!level || level->cells.empty())
            return;
        CellRect cells;
        for (const CellRect area : level->cells)
            cells = cells.united(area);
        const auto inSight = [this](CellRect area) {
            return pixelsOf(area, m_canvas.view().tileSize).intersects(m_canvas.visiblePixels());
        };
        if (std::ranges::none_of(level->cells, inSight))
            m_canvas.centreOn(pixelsOf(level->cells[level->cells.size() / 2], m_canvas.view().tileSize).centre());
        frame(pixelsOf(cells, m_canvas.view().tileSize));
    });
}

void AreaHighlight::showCells(CellRect cells) {
    const PixelRect area = pixelsOf(cells, m_canvas.view().tileSize);
    m_canvas.reveal(area);
    emit m_canvas.pointOfInterestChanged(area.centre());
    frame(area);
}

void AreaHighlight::frame(PixelRect area) {
    constexpr int shownMilliseconds = 900;
    emit changedAt(std::exchange(m_area, area));
    emit changedAt(area);
    if (!area.empty())
        m_fade.start(shownMilliseconds);
}

void AreaHighlight::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    if (m_area.empty())
        return;
    paintOutline(painter, view.toWidget(m_area).adjusted(-1, -1, 1, 1), markColour::highlight);
    paintOutline(painter, view.toWidget(m_area).adjusted(1, 1, -1, -1), markColour::highlight);
}

} // namespace scrollwork
