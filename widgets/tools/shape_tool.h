#pragma once

#include "core/paint/shapes.h"
#include "widgets/tools/paint_tool.h"

namespace scrollwork {

/// Drags out a line, a rectangle or an ellipse. Shift makes it regular, and Alt draws it from its centre.
class ShapeTool : public PaintTool {
    Q_OBJECT

public:
    ShapeTool(const ToolContext& context, CellShape shape) : PaintTool(context), m_shape(shape) {}

protected:
    Project projectAfterClick(const Pointer& pointer, const Paint& paint) const override;
    void beginPainting(const Pointer& pointer, const Paint& paint) override;
    void continuePainting(const Pointer& pointer) override;
    QString undoLabel() const override;

private:
    Project drawn(const ShapeDrag& shape, const Paint& paint) const;

    CellShape m_shape;
    CellPos m_from;
    Paint m_paint;
    std::optional<ShapeDrag> m_shown;
};

} // namespace scrollwork
