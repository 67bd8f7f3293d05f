#pragma once

#include "core/model/grid.h"
#include "core/paint/region.h"

namespace scrollwork {

/// A bit for each cell of a chunk, by rows. The lowest bit is the leftmost.
using ChunkMask = std::array<std::uint32_t, chunkSide>;

inline ChunkRect chunksUnder(const Region& region, const Grid& grid) {
    return chunksUnder(region.frame().intersected(grid.bounds()));
}

/// Calls visit(chunk, mask) for each of `chunks` that has cells in both `region` and `grid`.
template <class Visit>
void forEachChunkIn(ChunkRect chunks, const Region& region, const Grid& grid, Visit visit) {
    const CellRect bounds = grid.bounds();
    forEachPoint(chunks, [&](ChunkPos pos) {
        const CellRect cells = cellsOf(pos).intersected(bounds);
        ChunkMask mask{};
        region.readColumn(cells.corner(), std::span(mask).first(cells.height));
        std::uint32_t any = 0;
        for (std::uint32_t& row : mask)
            any |= row &= ~0U >> (chunkSide - cells.width);
        if (any)
            visit(pos, mask);
    });
}

} // namespace scrollwork
