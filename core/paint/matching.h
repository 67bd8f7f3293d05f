#pragma once

#include "core/model/grid.h"
#include "core/paint/region.h"

#include <vector>

namespace scrollwork {

/// A choice among all possible cells, as a table that is quick to ask.
class CellSet {
public:
    CellSet() : m_members(1 << 16) {}
    explicit CellSet(Cell cell) : CellSet() { add(cell); }

    void add(Cell cell) { m_members[cell.bits()] = 1; }
    void add(std::span<const Cell> cells);
    /// Adds the tile however it is flipped.
    void addTile(int tile);
    void addAll(const CellSet& others);
    bool contains(Cell cell) const { return m_members[cell.bits()]; }
    /// However it is flipped.
    bool containsTile(int tile) const;

private:
    std::vector<std::uint8_t> m_members;
};

/// All that the cells of `among` hold, and perhaps what others near them do.
CellSet cellsAround(const Grid& grid, const Region& among);

/// The cells of `among` that hold one of `wanted`. No others are read.
Region cellsHolding(const Grid& grid, const CellSet& wanted, const Region& among);
inline Region cellsHolding(const Grid& grid, const CellSet& wanted, CellRect area) {
    return cellsHolding(grid, wanted, Region(area.intersected(grid.bounds())));
}

/// The cells that hold one of `wanted` and are joined to `start` by their sides. `limit`, if given, acts as a wall.
Region floodFrom(const Grid& grid, CellPos start, const CellSet& wanted, const Region* limit = nullptr);

} // namespace scrollwork
