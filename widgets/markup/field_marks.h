#pragma once

#include "widgets/markup/markup_selection.h"
#include "widgets/view/overlay.h"

#include <QColor>

namespace scrollwork {

/// While the object tool is in hand, draws references as arrows, and the picked object's points and paths.
class FieldMarks : public Overlay {
    Q_OBJECT

public:
    explicit FieldMarks(MarkupSelection& selection);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    struct Arrow {
        PixelRect from;
        PixelRect to;
        QColor colour;
        QString elsewhere; ///< Names a target that is in another level, or gone.
    };

    void findMarks();
    void findPaths(const Object& object, const FieldType& type, const Value& value);

    MarkupSelection& m_selection;
    std::vector<Arrow> m_arrows;
    std::vector<std::vector<Vertex>> m_paths; ///< Each starts at the object.
};

} // namespace scrollwork
