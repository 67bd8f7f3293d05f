#pragma once

#include "widgets/document/document.h"

namespace scrollwork {

/// Pops up the current layer's tiles over `near`, starting at `current`, and waits for a choice.
std::optional<int> chooseTile(const Document& document, QWidget* near, int current);

} // namespace scrollwork
