#pragma once

#include "widgets/tools/tool.h"

namespace scrollwork {

/// Shows the lines that painting is mirrored across. Each has a drag handle at the canvas's edge.
class MirrorGuide : public Overlay {
public:
    MirrorGuide(const ToolContext& context, QObject* parent);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;

private:
    Document& m_document;
    Brush& m_brush;
    bool m_draggingVertical = false;
    // Where the handles were last drawn, in level pixels.
    mutable PixelRect m_verticalHandle;
    mutable PixelRect m_horizontalHandle;
};

} // namespace scrollwork
