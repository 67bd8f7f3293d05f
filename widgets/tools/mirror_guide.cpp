#include "widgets/tools/mirror_guide.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace scrollwork {

MirrorGuide::MirrorGuide(const ToolContext& context, QObject* parent)
    : Overlay(parent), m_document(context.document), m_brush(context.brush) {}

void MirrorGuide::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    const Mirror mirror = m_brush.mirror();
    const QPointF centre = view.toWidget(
        PixelPos{mirror.across.value_or(0) * view.tileSize / 2, mirror.down.value_or(0) * view.tileSize / 2});
    const auto draw = [&](const QLineF& line, const QRectF& handle) {
        painter.setPen(QPen(markColour::shadow, 3));
        painter.drawLine(line);
        painter.setPen(QPen(markColour::good, 1, Qt::DashLine));
        painter.drawLine(line);
        painter.fillRect(handle, markColour::good);
        paintOutline(painter, handle, markColour::outline);
        return view.pixelsIn(handle.adjusted(-3, -3, 3, 3));
    };
    const QPointF corner(painter.device()->width(), painter.device()->height());
    m_verticalHandle =
        mirror.across ? draw({centre.x(), 0, centre.x(), corner.y()}, {centre.x() - 5, 3, 10, 20}) : PixelRect{};
    m_horizontalHandle =
        mirror.down ? draw({0, centre.y(), corner.x(), centre.y()}, {3, centre.y() - 5, 20, 10}) : PixelRect{};
}

std::optional<Qt::CursorShape> MirrorGuide::cursorAt(const Pointer& pointer) const {
    if (m_verticalHandle.contains(pointer.pixel))
        return Qt::SplitHCursor;
    if (m_horizontalHandle.contains(pointer.pixel))
        return Qt::SplitVCursor;
    return std::nullopt;
}

bool MirrorGuide::press(const Pointer& pointer) {
    m_draggingVertical = m_verticalHandle.contains(pointer.pixel);
    return pointer.button == Qt::LeftButton && cursorAt(pointer);
}

void MirrorGuide::drag(const Pointer& pointer) {
    const int tileSize = m_document.project().tileSize;
    const CellSize size = m_document.level().size();
    const auto halfCells = [tileSize](int pixel, int cells) {
        return std::clamp(floorDiv(2 * pixel + tileSize / 2, tileSize), 1, 2 * cells - 1);
    };
    CellPos centre = m_brush.options().mirrorCentre.value_or(CellPos{size.width, size.height});
    if (m_draggingVertical)
        centre.x = halfCells(pointer.pixel.x, size.width);
    else
        centre.y = halfCells(pointer.pixel.y, size.height);
    m_brush.setOption(&BrushOptions::mirrorCentre, centre);
}

} // namespace scrollwork
