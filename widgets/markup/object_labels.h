#pragma once

#include "widgets/markup/object_marks.h"

namespace scrollwork {

/// Names the object that is pointed at, and those that are picked. A label that would cover another is left out.
class ObjectLabels : public Overlay {
    Q_OBJECT

public:
    ObjectLabels(MarkupSelection& selection, const ObjectMarks& marks);

    void setShown(bool shown);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    void hover(const std::optional<Pointer>& pointer) override;

private:
    MarkupSelection& m_selection;
    const ObjectMarks& m_marks;
    bool m_shown = true;
    ObjectId m_hovered;
    PixelRect m_hoveredArea; ///< Covers its label.
};

} // namespace scrollwork
