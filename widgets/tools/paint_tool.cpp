#include "widgets/tools/paint_tool.h"

#include "core/paint/stamps.h"
#include "core/paint/terrain.h"

#include <QRandomGenerator>

namespace scrollwork {

Paint PaintTool::paintFor(const Pointer&) const {
    const BrushOptions& options = m_brush.options();
    return {.layers = {m_document.layerIndex()},
            .mode = options.terrain  ? PaintMode::Terrain
                    : options.random ? PaintMode::Random
                                     : PaintMode::Pattern,
            .stamp = m_brush.stamp(),
            .seed = m_seed,
            .mirror = m_brush.mirror(),
            .selection = m_selection.region(),
            .retilesTerrain = options.retilesTerrain,
            .library = m_document.libraryId()};
}

std::optional<QString> PaintTool::refusalFor(const Paint& paint) const {
    if (paint.layers == std::vector{m_document.layerIndex()} && layerRefusal())
        return layerRefusal();
    if (paint.mode == PaintMode::Terrain && !terrainFor(paint.stamp, m_document.library()))
        return tr("Choose a terrain above the canvas, or drag over a 3 × 3 block in the Tiles panel.");
    return std::nullopt;
}

Project PaintTool::projectAfterClick(const Pointer& pointer, const Paint& paint) const {
    return Stroke(m_document.committed(), m_document.levelId(), paint, pointer.cell).draft();
}

std::optional<Project> PaintTool::ghost(const Pointer& pointer) const {

    const Paint paint = paintFor(pointer);
    if (paint.mode == PaintMode::Erase || paint.stamp.size().area() > mostGhostCells || refusalFor(paint))
        return std::nullopt;
    return projectAfterClick(pointer, paint);
}

bool PaintTool::press(const Pointer& pointer) {
    if (pointer.button == Qt::RightButton) {
        m_pickedFrom = pointer.cell;
        setFrame(CellRect::at(pointer.cell));
        return true;
    }
    if (pointer.button != Qt::LeftButton)
        return false;
    const Paint paint = paintFor(pointer);
    if (const std::optional<QString> refusal = refusalFor(paint)) {
        emit m_document.notice(*refusal);
        return false;
    }
    if (paint.selection && !paint.selection->contains(pointer.cell))
        emit m_document.notice(tr("Painting stays inside the selection. Escape clears it."));
    beginPainting(pointer, paint);
    return true;
}

void PaintTool::drag(const Pointer& pointer) {
    if (pointer.button == Qt::RightButton)
        setFrame(CellRect::spanning(m_pickedFrom, pointer.cell), true);
    else
        continuePainting(pointer);
}

void PaintTool::release(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton) {
        m_document.commitDraft(undoLabel());
        m_seed = QRandomGenerator::global()->generate();
    } else if (const CellRect cells =
                   CellRect::spanning(m_pickedFrom, pointer.cell).intersected(m_document.level().bounds());
               !cells.empty()) {
        finishPicking(cells, pointer);
    }
    hover(pointer);
}

void PaintTool::finishPicking(CellRect cells, const Pointer& pointer) {
    if (pointer.modifiers & Qt::ControlModifier)
        return selectLayerAt(pointer.cell);
    // A stamp has one library's tiles: those of the cell where the pick began, or else of any that is there.
    const Layer layer = m_document.layer();
    std::vector<LibraryId> present;
    layer.forEachGrid([&](LibraryId id, const Grid& grid) {
        if (!grid.copied(cells).isBlank())
            present.push_back(id);
    });
    if (const LibraryCell first = layer.at(m_pickedFrom); !present.empty())
        m_document.selectLibrary(first.cell.empty() ? present.front() : first.library);
    const Grid stamp = layer.cellsFrom(m_document.libraryId()).copied(cells);
    m_brush.setStamp(stamp);
    if (distinctCells(stamp).empty())
        emit m_document.notice(
            tr("This layer is empty there, so the brush now erases. Ctrl+right-click goes to a tile's layer."));
    else if (present.size() > 1)
        emit m_document.notice(
            tr("The brush has only the tiles of “%1”. Select and copy to take those of all libraries.")
                .arg(QString::fromStdString(m_document.library().name)));
    else if (pointer.modifiers & Qt::ShiftModifier)
        eraseBlock(cells, {}, tr("Cut"));
}

void PaintTool::selectLayerAt(CellPos cell) {
    const Level& level = m_document.level();
    const std::vector<int> order = level.drawingOrder();
    const auto top = std::find_if(order.rbegin(), order.rend(), [&](int index) {
        return !level.isHidden(index) && !level.layers[index].at(cell).cell.empty();
    });
    if (top != order.rend())
        m_document.selectLayer(*top);
}

void PaintTool::eraseBlock(CellRect cells, const Pointer& pointer, const QString& label) {
    Paint paint = paintFor(pointer);
    paint.mode = PaintMode::Erase;
    if (const std::optional<QString> refusal = refusalFor(paint))
        emit m_document.notice(*refusal);
    else
        m_document.edit(
            label, [&](Project& project) { paintRegion(project, m_document.levelId(), paint, Region(cells), {}); });
}

} // namespace scrollwork
