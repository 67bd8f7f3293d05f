#include "widgets/tools/tool.h"

#include "widgets/theme/theme.h"

namespace scrollwork {

Tool::Tool(const ToolContext& context)
    : m_document(context.document), m_brush(context.brush), m_selection(context.selection) {}

void Tool::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    if (m_frame.empty())
        return;
    const QRectF area = view.toWidget(m_frame);
    paintOutline(painter, area, layerRefusal() ? markColour::danger : markColour::outline);
    if (layerRefusal()) {
        painter.setPen(QPen(markColour::danger, 2));
        painter.drawLine(area.bottomLeft(), area.topRight());
    }
    if (m_measured)
        paintCaption(painter, area.bottomRight() + QPointF(6, 6), tr("%1 × %2").arg(m_frame.width).arg(m_frame.height));
}

void Tool::hover(const std::optional<Pointer>& pointer) {
    setFrame(pointer ? footprintAt(*pointer) : CellRect{});
}

void Tool::cancel() {
    m_document.dropDraft();
    setFrame({});
}

void Tool::setFrame(CellRect cells, bool measured) {
    measured &= cells.size().area() > 1;
    if (cells == m_frame && measured == m_measured)
        return;
    if (measured || m_measured)
        emit changedEverywhere();
    emit changedAt(pixelsOf(m_frame, m_document.project().tileSize));
    emit changedAt(pixelsOf(cells, m_document.project().tileSize));
    m_frame = cells;
    m_measured = measured;
}

std::optional<QString> Tool::layerRefusal() const {
    const Layer& layer = m_document.layer();
    if (layer.kind != LayerKind::Tiles)
        return tr("The layer “%1” holds no tiles. Choose a tile layer to paint in.")
            .arg(QString::fromStdString(layer.name));
    if (m_document.level().isLocked(m_document.layerIndex()))
        return tr("The layer “%1” is locked. Click its padlock to change it.").arg(QString::fromStdString(layer.name));
    if (m_document.level().isHidden(m_document.layerIndex()))
        return tr("The layer “%1” is hidden. Click its eye to change it.").arg(QString::fromStdString(layer.name));
    return std::nullopt;
}

} // namespace scrollwork
