#pragma once

#include "core/art/level_stroke.h"
#include "widgets/art/pen_settings.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// Draws pixels straight on the current layer.
class LevelPencil : public Overlay {
    Q_OBJECT

public:
    LevelPencil(Document& document, PenSettings& pen) : m_document(document), m_pen(pen) {}

    /// The colours, the pen's size, and the choice between the shared tile and a new copy.
    QWidget* makeOptions();

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    void hover(const std::optional<Pointer>& pointer) override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer&) const override { return Qt::CrossCursor; }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool worksInLayer() const override { return true; }

private:
    Document& m_document;
    PenSettings& m_pen;
    bool m_copies = false;
    std::vector<Shared<Image>> m_earlierCopies;
    std::optional<LevelStroke> m_stroke;
    std::optional<std::pair<LevelId, PixelPos>> m_lastDrawn;
    PixelRect m_dab;
};

} // namespace scrollwork
