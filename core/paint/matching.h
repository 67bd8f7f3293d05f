#pragma once

#include "core/model/grid.h"
#include "core/paint/region.h"

#include <vector>

namespace scrollwork {

/// A set of cell values, stored as a lookup table.
class CellSet {
public:
    CellSet() : m_members(1 << 16) {}
    explicit CellSet(Cell cell) : CellSet() { add(cell); }

    void add(Cell cell) { m_members[cell.bits()] = 1; }
    void add(std::span<const Cell> cells);
    /// Adds the tile with all eight flips.
    void addTile(int tile);
    void addAll(const CellSet& others);
    bool contains(Cell cell) const { return m_members[cell.bits()]; }
    /// With any flips.
    bool containsTile(int tile) const;

private:
    std::vector<std::uint8_t> m_members;
};

/// Every cell value in `among`. It scans whole chunks, so values nearby may be included too.
CellSet cellsAround(const Grid& grid, const Region& among);

/// The cells of `among` that hold one of `wanted`. No others are read.
Region cellsHolding(const Grid& grid, const CellSet& wanted, const Region& among);
inline Region cellsHolding(const Grid& grid, const CellSet& wanted, CellRect area) {
    return cellsHolding(grid, wanted, Region(area.intersected(grid.bounds())));
}

/// The cells that hold one of `wanted` and are 4-connected to `start`, staying inside `limit` if given.
Region floodFill(const Grid& grid, CellPos start, const CellSet& wanted, const Region* limit = nullptr);

} // namespace scrollwork
