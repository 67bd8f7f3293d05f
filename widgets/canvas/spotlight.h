#pragma once

#include "widgets/canvas/canvas.h"

namespace scrollwork {

/// Brings a part of the level into view and frames it for a moment. It does so by itself for what an undo changed.
class Spotlight : public Overlay {
public:
    Spotlight(Document& document, Canvas& canvas);

    void pointAt(CellRect cells);
    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    void frame(PixelRect area);

    Canvas& m_canvas;
    PixelRect m_area;
    QTimer m_fade;
};

} // namespace scrollwork
