#pragma once

#include "widgets/document/brush.h"
#include "widgets/fields/field_context.h"

#include <QWidget>

namespace scrollwork {

/// The free properties of the project, or of the current level, layer, library or chosen tiles.
class PropertyPanel : public QWidget {
    Q_OBJECT

public:
    PropertyPanel(const FieldContext& context, Brush& brush);
};

} // namespace scrollwork
