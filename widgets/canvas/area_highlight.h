#pragma once

#include "widgets/canvas/canvas.h"

namespace scrollwork {

/// Scrolls to an area of the level and outlines it briefly, including the cells changed by each undo or redo.
class AreaHighlight : public Overlay {
public:
    AreaHighlight(Document& document, Canvas& canvas);

    void showCells(CellRect cells);
    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    void frame(PixelRect area);

    Canvas& m_canvas;
    PixelRect m_area;
    QTimer m_fade;
};

} // namespace scrollwork
