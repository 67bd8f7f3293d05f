#pragma once

#include "core/edit/region.h"
#include "core/model/grid.h"
#include "core/model/library.h"

#include <span>

namespace scrollwork {

/// What a tool puts down: a pattern that repeats without end. The default one erases.
struct Ink {
    Grid pattern{{1, 1}};
    CellPos anchor;          ///< Where the pattern's first cell lies.
    bool seeThrough = false; ///< The pattern's empty cells leave what is there.
};

void fillRegion(Grid& grid, const Region& region, const Ink& ink);

/// One of `choices` by their tiles' weights. The same place and seed always give the same one.
Cell randomChoice(std::span<const Cell> choices, const Library& library, CellPos place, std::uint32_t seed);
/// Scatters `choices`, which must not be empty.
Ink randomInk(std::span<const Cell> choices, const Library& library, std::uint32_t seed);

} // namespace scrollwork
