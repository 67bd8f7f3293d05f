#include "core/edit/matching.h"

namespace scrollwork {
namespace {

void addCellsHolding(Region& found, const Grid& grid, const CellSet& wanted, CellRect area) {
    const Chunk* known = nullptr;
    CellRect knownPart;
    std::array<std::uint32_t, chunkSide> rows{};
    forEachPoint(chunksUnder(area), [&](ChunkPos pos) {
        const CellPos corner = cellsOf(pos).corner();
        const CellRect part =
            CellRect{corner.x, area.y, chunkSide, area.height}.intersected(cellsOf(pos)).moved(CellPos{} - corner);
        // Empty and filled stretches share one chunk, which need only be read once.
        const Chunk* chunk = &*grid.chunk(pos);
        for (int y = part.y; y < part.bottom() && (chunk != known || part != knownPart); ++y) {
            std::uint32_t bits = 0;
#pragma GCC unroll 32
            for (int x = 0; x < chunkSide; ++x)
                bits |= std::uint32_t(wanted.contains(chunk->row(y)[x])) << x;
            rows[y] = bits;
        }
        known = chunk;
        knownPart = part;
        for (int y = part.y; y < part.bottom(); ++y)
            if (rows[y])
                found.addBits(corner + CellPos{0, y}, rows[y]);
    });
}

} // namespace

void CellSet::addTile(int tile) {
    for (const Flips flips : allFlips)
        add(Cell(tile, flips));
}

Region cellsHolding(const Grid& grid, const CellSet& wanted, CellRect area) {
    Region found = Region::within(area.intersected(grid.bounds()));
    addCellsHolding(found, grid, wanted, found.frame());
    return found;
}

Region floodFrom(const Grid& grid, CellPos start, const CellSet& wanted, const Region* limit) {
    Region open = Region::within(grid.bounds());
    Region flooded = open;
    const Region walls = limit ? Region(grid.bounds()).without(*limit) : Region();

    // Rows are read only as the flood comes near, so a small pond in a vast level is quick.
    std::vector<bool> bandRead(ceilDiv(grid.size().height, chunkSide));
    const auto readBandOf = [&](int y) {
        if (y < 0 || y >= grid.size().height || bandRead[y / chunkSide])
            return;
        bandRead[y / chunkSide] = true;
        const CellRect band = CellRect{0, y - y % chunkSide, grid.size().width, chunkSide}.intersected(grid.bounds());
        addCellsHolding(open, grid, wanted, band);
        walls.forEachRun(band, [&](CellPos wall, int length) { open.remove(CellRect::at(wall, {length, 1})); });
    };

    std::vector<CellRect> pending;
    CellRect reached;
    const auto takeRunAt = [&](CellPos cell) {
        const CellPos first = open.runStart(cell);
        const CellRect run = CellRect::at(first, {open.runLength(first), 1});
        open.remove(run);
        flooded.add(run);
        pending.push_back(run);
        reached = reached.united(run);
    };

    readBandOf(start.y);
    if (open.contains(start))
        takeRunAt(start);
    while (!pending.empty()) {
        const CellRect run = pending.back();
        pending.pop_back();
        for (const int down : {-1, 1}) {
            readBandOf(run.y + down);
            open.forEachRun(run.moved({0, down}), [&](CellPos cell, int) { takeRunAt(cell); });
        }
    }
    return Region::build(reached, [&](CellPos at) { return flooded.bitsFrom(at); });
}

} // namespace scrollwork
