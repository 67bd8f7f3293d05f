#pragma once

#include "widgets/document/document.h"

class QWidget;

namespace scrollwork {

// Each works on the open level or the current layer, shows its effect as it is filled in, and makes one undo step.

void editLevelProperties(Document& document, QWidget* parent);
void resizeLevel(Document& document, QWidget* parent);
void editLayerProperties(Document& document, QWidget* parent);

} // namespace scrollwork
