#include "widgets/tools/attribute_tool.h"

#include "core/library/tile_attributes.h"
#include "core/paint/shapes.h"

namespace scrollwork {

bool AttributeTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton && pointer.button != Qt::RightButton)
        return false;
    m_touchedTile = false;
    m_last = pointer.cell;
    drag(pointer);
    return true;
}

void AttributeTool::drag(const Pointer& pointer) {
    Project project = m_document.project();
    const Layer& layer = m_document.layer();
    for (const CellPos place : lineBetween(std::exchange(m_last, pointer.cell), pointer.cell)) {
        const auto [library, cell] = layer.at(place);
        m_touchedTile |= !cell.empty();
        setAttributesOfCell(project.libraries.edit(library), cell, m_brush.options().attributeBits,
                            pointer.button == Qt::LeftButton);
    }
    hover(pointer);
    m_document.setDraft(std::move(project));
}

void AttributeTool::release(const Pointer& pointer) {
    if (!m_touchedTile)
        emit m_document.notice(tr("Attributes belong to tiles, and the layer “%1” has none there.")
                                   .arg(QString::fromStdString(m_document.layer().name)));
    m_document.commitDraft(pointer.button == Qt::LeftButton ? tr("Set attributes") : tr("Clear attributes"));
}

} // namespace scrollwork
