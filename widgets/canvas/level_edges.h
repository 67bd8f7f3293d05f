#pragma once

#include "widgets/canvas/canvas.h"

namespace scrollwork {

/// Resizes the level by a drag of its edges or corners. The handles lie outside, so they never block painting.
class LevelEdges : public Overlay {
    Q_OBJECT

public:
    LevelEdges(Document& document, Canvas& canvas);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    void hover(const std::optional<Pointer>& pointer) override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

private:
    /// -1, 0 or 1 each way: which edges the pointer is at.
    CellPos edgesAt(const Pointer& pointer) const;

    Document& m_document;
    Canvas& m_canvas;
    CellPos m_edges;
    PixelPos m_from;
    std::optional<CellRect> m_frame;
};

} // namespace scrollwork
