#include "widgets/canvas/level_edges.h"

#include "core/levels/reshape.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {

LevelEdges::LevelEdges(Document& document, Canvas& canvas) : Overlay(&canvas), m_document(document), m_canvas(canvas) {
    canvas.addMarks(this);
}

CellPos LevelEdges::edgesAt(const Pointer& pointer) const {
    const PixelRect level = pixelsOf(m_document.level().bounds(), m_document.project().tileSize);
    if (!level.grown(int(std::ceil(1.5 * pointer.hitRadius))).contains(pointer.pixel))
        return {};
    return {(pointer.pixel.x >= level.right()) - (pointer.pixel.x < 0),
            (pointer.pixel.y >= level.bottom()) - (pointer.pixel.y < 0)};
}

void LevelEdges::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    const QRectF level = view.toWidget(m_document.level().bounds());
    const QRectF seen = level & QRectF(m_canvas.viewport()->rect());
    const auto paintHandle = [&](const QRectF& area, bool lit) {
        painter.fillRect(area, lit ? themeColours().accent : themeColours().secondaryText);
    };
    paintHandle({level.left() - 7, seen.center().y() - 16, 3, 32}, m_edges.x < 0);
    paintHandle({level.right() + 4, seen.center().y() - 16, 3, 32}, m_edges.x > 0);
    paintHandle({seen.center().x() - 16, level.top() - 7, 32, 3}, m_edges.y < 0);
    paintHandle({seen.center().x() - 16, level.bottom() + 4, 32, 3}, m_edges.y > 0);
    if (!m_frame)
        return;

    const QRectF frame = view.toWidget(*m_frame);
    for (const QRect& cut : QRegion(seen.toRect()) - frame.toRect())
        painter.fillRect(cut, markColour::shadow);
    paintOutline(painter, frame, markColour::selection);
    paintCaption(painter, view.toWidget(m_canvas.pointer().value_or(m_from)) + QPointF(14, 14),
                 tr("%1 × %2").arg(m_frame->width).arg(m_frame->height));
}

void LevelEdges::hover(const std::optional<Pointer>& pointer) {
    if (const CellPos edges = pointer ? edgesAt(*pointer) : CellPos{}; std::exchange(m_edges, edges) != edges)
        emit changedEverywhere();
}

std::optional<Qt::CursorShape> LevelEdges::cursorAt(const Pointer& pointer) const {
    const CellPos edges = edgesAt(pointer);
    if (edges == CellPos{})
        return std::nullopt;
    if (edges.x && edges.y)
        return edges.x == edges.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    return edges.x ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

bool LevelEdges::press(const Pointer& pointer) {
    m_edges = edgesAt(pointer);
    m_from = pointer.pixel;
    return pointer.button == Qt::LeftButton && m_edges != CellPos{};
}

void LevelEdges::drag(const Pointer& pointer) {
    const int tileSize = m_document.project().tileSize;
    const CellPos by = cellAt(pointer.pixel - m_from + PixelPos{tileSize / 2, tileSize / 2}, tileSize);
    const CellSize old = m_document.level().size();
    const CellSize size{std::clamp(old.width + by.x * m_edges.x, 1, maxLevelSide),
                        std::clamp(old.height + by.y * m_edges.y, 1, maxLevelSide)};
    m_frame = anchoredFrame(old, size, {m_edges.x < 0 ? 2 : 0, m_edges.y < 0 ? 2 : 0});
    emit changedEverywhere();
}

void LevelEdges::release(const Pointer&) {
    const std::optional<CellRect> frame = std::exchange(m_frame, std::nullopt);
    if (!frame)
        return;
    // The cells stay where they are on the screen.
    const Viewport& view = m_canvas.view();
    const QPoint scroll =
        view.scroll - QPoint(view.firstDotOf(frame->x * view.tileSize), view.firstDotOf(frame->y * view.tileSize));
    m_document.edit(tr("Resize level"), [&](Project& project) { reframeLevel(project, m_document.levelId(), *frame); });
    m_canvas.panBy(scroll - view.scroll);
}

void LevelEdges::cancel() {
    m_frame.reset();
    emit changedEverywhere();
}

} // namespace scrollwork
