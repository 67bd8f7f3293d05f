#include "widgets/tools/shape_tool.h"

namespace scrollwork {

Project ShapeTool::drawn(const ShapeDrag& shape, const Paint& paint) const {
    Project project = m_document.committed();
    paintRegion(project, m_document.levelId(), paint, regionOf(shape, m_document.level().bounds()),
                boxOf(shape).corner());
    return project;
}

Project ShapeTool::projectAfterClick(const Pointer& pointer, const Paint& paint) const {
    return drawn({.shape = m_shape, .from = pointer.cell, .to = pointer.cell}, paint);
}

void ShapeTool::beginPainting(const Pointer& pointer, const Paint& paint) {
    m_from = pointer.cell;
    m_paint = paint;
    m_shown.reset();
    continuePainting(pointer);
}

void ShapeTool::continuePainting(const Pointer& pointer) {
    const ShapeDrag shape{.shape = m_shape,
                          .from = m_from,
                          .to = pointer.cell,
                          .filled = m_brush.options().fillsShapes,
                          .regular = bool(pointer.modifiers & Qt::ShiftModifier),
                          .fromCentre = bool(pointer.modifiers & Qt::AltModifier)};
    if (std::exchange(m_shown, shape) == shape)
        return;
    setFrame(boxOf(shape), true);
    m_document.setDraft(drawn(shape, m_paint));
}

QString ShapeTool::undoLabel() const {
    return m_shape == CellShape::Line        ? tr("Draw line")
           : m_shape == CellShape::Rectangle ? tr("Draw rectangle")
                                             : tr("Draw ellipse");
}

} // namespace scrollwork
