#pragma once

#include "widgets/document/brush.h"

#include <QWidget>

namespace scrollwork {

/// The collision shapes of the chosen tile, with buttons that add and remove them.
class CollisionEditor : public QWidget {
    Q_OBJECT

public:
    CollisionEditor(Document& document, Brush& brush);
};

} // namespace scrollwork
