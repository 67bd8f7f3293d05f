#pragma once

#include "core/model/grid.h"
#include "core/model/library.h"
#include "core/paint/region.h"

#include <vector>

namespace scrollwork {

/// The endlessly repeating pattern that a tool paints with. The default one erases.
struct Ink {
    Grid pattern{{1, 1}};
    CellPos anchor;          ///< Where the pattern's first cell lies.
    bool seeThrough = false; ///< The pattern's empty cells overwrite nothing.
};

void fillRegion(Grid& grid, const Region& region, const Ink& ink);

/// Picks cells at random by their tiles' weights. If all weights are 0, all are equally likely.
class WeightedChoice {
public:
    /// `choices` must not be empty.
    WeightedChoice(std::vector<Cell> choices, const Library& library);

    bool contains(Cell cell) const { return std::ranges::find(m_choices, cell) != m_choices.end(); }
    /// The same place and seed always give the same cell.
    Cell pick(CellPos place, std::uint32_t seed) const;

private:
    std::vector<Cell> m_choices;
    std::vector<std::uint64_t> m_totals;
};

/// Scatters `choices`, which must not be empty.
Ink randomInk(const std::vector<Cell>& choices, const Library& library, std::uint32_t seed);

} // namespace scrollwork
