#pragma once

#include "widgets/document/brush.h"

namespace scrollwork {

struct Sheet;

/// Asks how to cut the sheet and where its tiles go, and brings them in as one undo step.
void importTiles(const Sheet& sheet, Document& document, Brush& brush, QWidget* parent);

} // namespace scrollwork
