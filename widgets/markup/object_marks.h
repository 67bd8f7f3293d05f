#pragma once

#include "widgets/markup/markup_selection.h"
#include "widgets/view/overlay.h"

#include <QImage>

namespace scrollwork {

/// Shows the level's objects on the canvas, with its own sprites where it has them.
class ObjectMarks : public Overlay {
    Q_OBJECT

public:
    explicit ObjectMarks(MarkupSelection& selection);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

    void paintObject(QPainter& painter, const Viewport& view, const Object& object) const;
    /// The object's bounds together with its sprite.
    PixelRect extentOf(const Object& object) const;

private:
    void loadSprites();

    MarkupSelection& m_selection;
    std::vector<SpriteFrame> m_frames;
    std::vector<std::array<QImage, 2>> m_pictures; ///< By kind, facing right and left.
};

} // namespace scrollwork
