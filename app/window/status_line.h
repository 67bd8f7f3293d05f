#pragma once

#include "app/window/workbench.h"

namespace scrollwork {

/// Fills the status bar: the tool's hint or the latest notice, then the cell under the pointer.
void addStatusLine(Workbench& bench);

} // namespace scrollwork
