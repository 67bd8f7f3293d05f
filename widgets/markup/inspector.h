#pragma once

#include "widgets/document/brush.h"
#include "widgets/fields/field_context.h"
#include "widgets/markup/markup_selection.h"

#include <QScrollArea>

namespace scrollwork {

/// The panel for whatever the object or room tool has picked; with nothing picked, it says what to do next.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(MarkupSelection& selection, const FieldContext& context, const Brush& brush);

signals:
    void revealRequested(scrollwork::PixelRect area);
    void typeEditWanted(scrollwork::TypeId type);
};

} // namespace scrollwork
