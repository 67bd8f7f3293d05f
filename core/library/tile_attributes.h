#pragma once

#include "core/model/library.h"

#include <span>

namespace scrollwork {

void setAttributes(Library& library, std::span<const int> tiles, Attributes bits, bool on);

/// Sets or clears bits on the cell's tile. `bits` are as seen on screen, after the cell's flips.
void setAttributesOfCell(Library& library, Cell cell, Attributes bits, bool on);

struct AttributeSummary {
    Attributes inAll = 0;
    Attributes inAny = 0;
};

AttributeSummary summariseAttributes(const Library& library, std::span<const int> tiles);

} // namespace scrollwork
