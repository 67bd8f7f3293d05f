#pragma once

#include "core/model/grid.h"

namespace scrollwork {

/// Calls visit(sample, cell) for each of `columns` whose cell in row `y` is not empty. They must be in rising order,
/// and in the grid.
template <class Visit>
void forEachSample(const Grid& grid, int y, std::span<const int> columns, Visit visit) {
    // Zoomed far out, each chunk row is a cache miss. Finding many rows before reading any lets the misses overlap.
    constexpr int batch = 256;
    // The widest grid is a library's sheet.
    std::array<const Cell*, ceilDiv(maxTiles, chunkSide)> rows{};
    const Chunk* empty = &*Grid::emptyChunk();
    bool blank = true;
    for (int chunkX = columns.front() / chunkSide; chunkX <= columns.back() / chunkSide; ++chunkX) {
        const Chunk* chunk = &*grid.chunk({chunkX, y / chunkSide});
        rows[chunkX] = chunk->row(y % chunkSide);
        blank = blank && chunk == empty;
    }
    std::array<Cell, batch> cells;
    for (int first = 0; first < std::ssize(columns) && !blank; first += batch) {
        const int count = std::min(batch, int(columns.size()) - first);
        for (int index = 0; index < count; ++index) {
            const auto x = unsigned(columns[first + index]);
            cells[index] = rows[x / chunkSide][x % chunkSide];
        }
        for (int index = 0; index < count; ++index)
            if (!cells[index].empty())
                visit(first + index, cells[index]);
    }
}

} // namespace scrollwork
