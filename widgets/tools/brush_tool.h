#pragma once

#include "widgets/tools/paint_tool.h"

namespace scrollwork {

/// Paints freehand. With Shift held, each click draws a line from the one before; with Ctrl too, a circle around it.
class BrushTool : public PaintTool {
    Q_OBJECT

public:
    BrushTool(const ToolContext& context, bool paintsTerrain);

    void setCurrent(bool current) override;
    void hover(const std::optional<Pointer>& pointer) override;
    void release(const Pointer& pointer) override;

protected:
    CellRect footprintAt(const Pointer& pointer) const override;
    Paint paintFor(const Pointer& pointer) const override;
    Project projectAfterClick(const Pointer& pointer, const Paint& paint) const override;
    void beginPainting(const Pointer& pointer, const Paint& paint) override;
    void continuePainting(const Pointer& pointer) override;
    QString undoLabel() const override;

    virtual bool joinsClicks(const Pointer& pointer) const { return pointer.modifiers & Qt::ShiftModifier; }

private:
    Stroke strokeTo(const Pointer& pointer, const Paint& paint) const;

    bool m_paintsTerrain;
    std::optional<Stroke> m_stroke;
    std::optional<CellPos> m_lastClick;
};

/// With Shift it erases on all layers, and the right button clears a rectangle.
class EraserTool : public BrushTool {
    Q_OBJECT

public:
    explicit EraserTool(const ToolContext& context) : BrushTool(context, false) {}

    void setCurrent(bool) override {}

protected:
    Paint paintFor(const Pointer& pointer) const override;
    QString undoLabel() const override { return tr("Erase"); }
    void finishPicking(CellRect cells, const Pointer& pointer) override { eraseBlock(cells, pointer, undoLabel()); }
    bool joinsClicks(const Pointer&) const override { return false; }
};

} // namespace scrollwork
