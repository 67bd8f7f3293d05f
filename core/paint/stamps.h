#pragma once

#include "core/model/grid.h"
#include "core/model/library.h"
#include "core/paint/region.h"

#include <functional>
#include <vector>

namespace scrollwork {

// A stamp is a small Grid that a brush puts down.

/// The tiles in `places` on the library's sheet, arranged as they are there.
Grid stampFromSheet(const Library& library, const Region& places);
/// The cells of `region`, in a grid the size of its bounds.
Grid stampFromGrid(const Grid& grid, const Region& region);

/// Turns the arrangement and every tile in it.
Grid turned(const Grid& stamp, Flips flips);
/// Replaces each non-empty cell with `change(cell)`, which is called once for each distinct cell.
void replaceCells(Grid& grid, const std::function<Cell(Cell)>& change);

/// Each distinct cell that is not empty, in the order of their tile numbers.
std::vector<Cell> distinctCells(const Grid& grid);
/// Each distinct tile number that the library has, in order.
std::vector<int> distinctTiles(const Grid& grid, const Library& library);

} // namespace scrollwork
