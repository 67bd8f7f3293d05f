#include "widgets/tools/select_tool.h"

#include "core/paint/layer_painting.h"

namespace scrollwork {
namespace {

constexpr Qt::KeyboardModifiers combining = Qt::ShiftModifier | Qt::ControlModifier;

bool copies(const Pointer& pointer) {
    return pointer.modifiers & (Qt::ControlModifier | Qt::AltModifier);
}

Region combined(const Region& before, const Region& chosen, Qt::KeyboardModifiers modifiers) {
    if ((modifiers & combining) == combining)
        return before.intersected(chosen);
    if (modifiers & Qt::ControlModifier)
        return before.without(chosen);
    return modifiers & Qt::ShiftModifier ? before.united(chosen) : chosen;
}

} // namespace

bool SelectTool::grabs(const Pointer& pointer) const {
    return m_selection.region() && m_selection.region()->contains(pointer.cell) && !(pointer.modifiers & combining);
}

std::optional<Qt::CursorShape> SelectTool::cursorAt(const Pointer& pointer) const {
    return grabs(pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

CellRect SelectTool::footprintAt(const Pointer& pointer) const {
    return grabs(pointer) ? CellRect{} : CellRect::at(pointer.cell);
}

bool SelectTool::press(const Pointer& pointer) {
    if (pointer.button == Qt::RightButton)
        m_selection.clear();
    if (pointer.button != Qt::LeftButton)
        return false;
    m_from = m_last = pointer;
    m_level = m_document.levelId();
    m_before = m_selection.region().value_or(Region());
    m_draggedBlock = grabs(pointer) ? m_selection.block(m_brush) : std::nullopt;
    m_hasMoved = false;
    m_touched = {};
    const Layer& layer = m_document.layer();
    m_cells = m_kind == Kind::Rectangle ? layer.cells : cellsSeenFrom(layer, layer.at(pointer.cell).library);
    if (!m_draggedBlock)
        select(pointer);
    return true;
}

void SelectTool::drag(const Pointer& pointer) {
    const Pointer last = std::exchange(m_last, pointer);
    if (pointer.cell == last.cell && (!m_hasMoved || copies(pointer) == copies(last)))
        return;
    m_hasMoved = true;
    if (m_draggedBlock)
        dragBlock(pointer);
    else if (m_kind == Kind::Rectangle || !m_touched.contains(m_cells.at(pointer.cell)))
        select(pointer);
}

Region SelectTool::chosenBy(const Pointer& pointer) {
    const Grid& cells = m_cells;
    if (m_kind == Kind::Rectangle) {
        const CellRect box = CellRect::spanning(m_from.cell, pointer.cell).intersected(cells.bounds());
        setFrame(box, true);
        return Region(box);
    }
    if (const Cell cell = cells.at(pointer.cell); m_kind == Kind::SameTile && !cell.empty())
        m_touched.addTile(cell.tile());
    else if (cells.bounds().contains(pointer.cell))
        m_touched.add(cell);
    return m_kind == Kind::Wand ? floodFill(cells, m_from.cell, m_touched)
                                : cellsHolding(cells, m_touched, cells.bounds());
}

void SelectTool::select(const Pointer& pointer) {
    m_selection.set(combined(m_before, chosenBy(pointer), m_from.modifiers));
}

void SelectTool::dragBlock(const Pointer& pointer) {
    if (m_draggedBlock->layers.empty()) {
        emit m_document.notice(layerRefusal().value_or(QString()));
        return;
    }
    const CellPos by = pointer.cell - m_from.cell;
    m_document.draftEdit(
        [&](Project& project) { (copies(pointer) ? copyBlock : moveBlock)(project, *m_draggedBlock, by); });
    m_selection.set(m_before.moved(by));
}

void SelectTool::release(const Pointer& pointer) {
    if (m_draggedBlock && m_hasMoved) {
        m_selection.pinToHistory(m_before);
        m_document.commitDraft(copies(m_last) ? tr("Copy selection") : tr("Move selection"));
        m_selection.pinToHistory(m_selection.region().value_or(Region()));
    } else if (!m_hasMoved && m_kind == Kind::Rectangle && !(m_from.modifiers & combining) && !m_before.empty()) {
        m_selection.clear();
    } else if (m_draggedBlock) {
        select(pointer);
    }
    m_draggedBlock.reset();
    m_cells = {};
    hover(pointer);
}

void SelectTool::cancel() {
    Tool::cancel();
    m_draggedBlock.reset();
    if (m_document.levelId() == m_level)
        m_selection.set(m_before);
}

} // namespace scrollwork
