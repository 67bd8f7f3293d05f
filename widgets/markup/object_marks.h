#pragma once

#include "widgets/markup/markup_selection.h"
#include "widgets/view/overlay.h"

#include <QImage>

#include <map>

namespace scrollwork {

/// Shows the level's objects on the canvas: their outlines, texts and sprites. Pictures are drawn with the layers.
class ObjectMarks : public Overlay {
    Q_OBJECT

public:
    explicit ObjectMarks(MarkupSelection& selection);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

    void paintObject(QPainter& painter, const Viewport& view, const Object& object) const;
    /// The object's extent together with its sprite.
    PixelRect extentOf(const Object& object) const;

private:
    struct Sprite {
        PixelSize size;
        std::array<QImage, 2> pictures; ///< Facing right and left.
    };

    void loadSprites();
    const Sprite* spriteOf(const Object& object) const;
    void paintCrowd(QPainter& painter, const Viewport& view, const std::vector<const Object*>& objects) const;

    MarkupSelection& m_selection;
    std::map<TypeId, Sprite> m_sprites;
};

/// How many objects may be in sight before they are drawn as plain boxes, to keep within a frame.
constexpr int mostDetailedObjects = 1200;

/// Outlines many boxes quickly.
void paintPlainBoxes(QPainter& painter, const Viewport& view, const std::vector<PixelRect>& boxes, QColor colour);

} // namespace scrollwork
