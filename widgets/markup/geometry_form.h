#pragma once

#include "widgets/fields/field_rows.h"
#include "widgets/markup/markup_selection.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace scrollwork {

class Brush;
class NumberEdit;

/// The picked objects' place, size, shape and layer.
class GeometryForm : public QWidget {
    Q_OBJECT

public:
    GeometryForm(MarkupSelection& selection, const Brush& brush);

    /// Some objects must be picked.
    void refresh();

private:
    void setBoxMember(std::size_t member, double value);
    void setShape(ShapeKind shape);

    MarkupSelection& m_selection;
    const Brush& m_brush;
    QFormLayout* m_form;
    std::array<NumberEdit*, 4> m_box{}; ///< Left, top, width and height.
    QComboBox* m_shape;
    NumberEdit* m_rotation;
    QComboBox* m_layer;
    QCheckBox* m_hidden;
};

/// What `part` gives for each picked object, if that is the same for all. Some must be picked.
template <class Part>
auto commonPart(const MarkupSelection& selection, Part part) {
    const ObjectGroup& group = selection.objectIndices();
    const ObjectList& objects = selection.document().level().objects;
    return commonValue(group.size(),
                       [&](std::size_t index) -> decltype(auto) { return std::invoke(part, objects[group[index]]); });
}

} // namespace scrollwork
