#pragma once

#include "core/model/library.h"

#include <span>

namespace scrollwork {

void setAttributes(Library& library, std::span<const int> tiles, Attributes bits, bool on);

/// Changes the cell's tile so that the cell, with its flips, has or lacks the bits as the user sees it.
void setAttributesOfCell(Library& library, Cell cell, Attributes bits, bool on);

struct AttributeSummary {
    Attributes inAll = 0;
    Attributes inAny = 0;
};

AttributeSummary summariseAttributes(const Library& library, std::span<const int> tiles);

} // namespace scrollwork
