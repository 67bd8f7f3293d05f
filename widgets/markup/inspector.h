#pragma once

#include "widgets/markup/markup_selection.h"

#include <QScrollArea>

namespace scrollwork {

/// The panel for whatever the object or room tool has picked; with nothing picked, it says what to do next.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(MarkupSelection& selection);

signals:
    void revealRequested(scrollwork::PixelRect area);
};

} // namespace scrollwork
