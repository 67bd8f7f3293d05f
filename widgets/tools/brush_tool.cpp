#include "widgets/tools/brush_tool.h"

#include "core/levels/layers.h"
#include "core/paint/shapes.h"
#include "core/paint/terrain.h"

#include <cmath>

namespace scrollwork {

BrushTool::BrushTool(const ToolContext& context, bool paintsTerrain)
    : PaintTool(context), m_paintsTerrain(paintsTerrain) {}

void BrushTool::setCurrent(bool current) {
    if (!current)
        return;
    // The bucket and shape tools keep the mode, tiles or terrain, of the brush that was used last.
    m_brush.setOption(&BrushOptions::terrain, m_paintsTerrain);
    const Library& library = m_document.library();
    if (m_paintsTerrain && !library.terrains.empty() && !terrainFor(m_brush.stamp(), library))
        m_brush.setStamp(stampOf(library.terrains.front()));
}

void BrushTool::hover(const std::optional<Pointer>& pointer) {
    if (!pointer || !joinsClicks(*pointer))
        m_lastClick.reset();
    PaintTool::hover(pointer);
}

void BrushTool::release(const Pointer& pointer) {
    m_stroke.reset();
    if (pointer.button == Qt::LeftButton && !(m_lastClick && pointer.modifiers & Qt::ControlModifier))
        m_lastClick = pointer.cell;
    PaintTool::release(pointer);
}

CellRect BrushTool::footprintAt(const Pointer& pointer) const {
    return paintFor(pointer).footprintAt(pointer.cell);
}

Paint BrushTool::paintFor(const Pointer& pointer) const {
    Paint paint = PaintTool::paintFor(pointer);
    paint.brushSize = m_brush.options().size;
    return paint;
}

Stroke BrushTool::strokeTo(const Pointer& pointer, const Paint& paint) const {
    Stroke stroke(m_document.committed(), m_document.levelId(), paint, m_lastClick.value_or(pointer.cell));
    if (m_lastClick)
        stroke.moveTo(pointer.cell);
    return stroke;
}

Project BrushTool::projectAfterClick(const Pointer& pointer, const Paint& paint) const {
    if (!m_lastClick || !(pointer.modifiers & Qt::ControlModifier))
        return strokeTo(pointer, paint).draft();
    const CellPos reach = pointer.cell - *m_lastClick;
    const int radius = int(std::lround(std::hypot(reach.x, reach.y)));
    const ShapeDrag circle{.shape = CellShape::Ellipse,
                           .from = *m_lastClick,
                           .to = *m_lastClick + CellPos{radius, radius},
                           .filled = false,
                           .fromCentre = true};
    Project project = m_document.committed();
    paintRegion(project, m_document.levelId(), paint, regionOf(circle, m_document.level().bounds()), *m_lastClick);
    return project;
}

void BrushTool::beginPainting(const Pointer& pointer, const Paint& paint) {
    m_stroke.reset();
    if (!joinsClicks(pointer))
        m_lastClick.reset();
    if (!m_lastClick || !(pointer.modifiers & Qt::ControlModifier))
        m_stroke = strokeTo(pointer, paint);
    m_document.setDraft(m_stroke ? m_stroke->draft() : projectAfterClick(pointer, paint));
}

void BrushTool::continuePainting(const Pointer& pointer) {
    if (!m_stroke)
        return;
    m_stroke->moveTo(pointer.cell);
    setFrame(m_stroke->footprint());
    m_document.setDraft(m_stroke->draft());
}

QString BrushTool::undoLabel() const {
    return m_paintsTerrain ? tr("Paint terrain") : tr("Paint");
}

Paint EraserTool::paintFor(const Pointer& pointer) const {
    Paint paint = BrushTool::paintFor(pointer);
    paint.mode = PaintMode::Erase;
    if (pointer.modifiers & Qt::ShiftModifier)
        paint.layers = editableLayers(m_document.level());
    return paint;
}

} // namespace scrollwork
