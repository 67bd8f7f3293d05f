#pragma once

#include "widgets/markup/markup_selection.h"
#include "widgets/view/overlay.h"

class QAction;

namespace scrollwork {

/// Paints half-screen blocks, or with Shift a rectangle of them. The right button erases. A click on an inner edge
/// locks or unlocks it.
class RoomTool : public Overlay {
    Q_OBJECT

public:
    explicit RoomTool(MarkupSelection& selection);

    /// The row of buttons that shows above the canvas while the tool is active. In options.cpp.
    QWidget* makeOptions(const QList<QAction*>& commands);
    void coverLevel();
    void removeAll();

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    void hover(const std::optional<Pointer>& pointer) override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void setCurrent(bool current) override;

private:
    struct Stroke {
        bool erases = false;
        bool rectangle = false;
        std::vector<BlockPos> path; ///< Each is a neighbour of the one before.
    };

    std::optional<RoomEdge> innerEdgeAt(const Pointer& pointer) const;

    MarkupSelection& m_selection;
    bool m_erasing = false; ///< The left button erases too.
    PixelRect m_hovered;    ///< A block, an edge, or nothing.
    Stroke m_stroke;
};

} // namespace scrollwork
