#pragma once

#include "widgets/document/document.h"

class QWidget;

namespace scrollwork {

QString behaviourName(Behaviour behaviour);

/// Asks for the free bits' names and behaviours.
void editAttributeMeanings(Document& document, QWidget* parent);

} // namespace scrollwork
