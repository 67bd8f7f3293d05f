#include "core/edit/matching.h"

#include "core/edit/chunk_mask.h"
#include "core/edit/stripes.h"

namespace scrollwork {
namespace {

using Bits = Region::Bits;

/// Which of the cells of a chunk's row that are set in `among` hold one of `wanted`.
std::uint32_t holding(const Cell* row, const CellSet& wanted, std::uint32_t among) {
    std::uint32_t bits = 0;
    // A few cells are quicker asked one by one.
    std::uint32_t rest = among;
    for (int asked = 0; rest && among != ~0U && asked < 4; ++asked, rest &= rest - 1)
        bits |= std::uint32_t(wanted.contains(row[std::countr_zero(rest)])) << std::countr_zero(rest);
    if (!rest)
        return bits;
#pragma GCC unroll 32
    for (int x = 0; x < chunkSide; ++x)
        bits |= std::uint32_t(wanted.contains(row[x])) << x;
    return bits & among;
}

void addCellsHolding(Region& found, const Grid& grid, const CellSet& wanted, const Region& among, ChunkRect chunks) {
    // Empty and filled stretches share one chunk, which need only be read once.
    const Chunk* known = nullptr;
    ChunkMask asked{};
    ChunkMask answer{};
    forEachChunkIn(chunks, among, grid, [&](ChunkPos pos, const ChunkMask& mask) {
        if (const Chunk* chunk = &*grid.chunk(pos); chunk != known || mask != asked) {
            known = chunk;
            asked = mask;
            for (int y = 0; y < chunkSide; ++y)
                answer[y] = holding(chunk->row(y), wanted, mask[y]);
        }
        found.addColumn(cellsOf(pos).corner(), answer);
    });
}

/// The runs of `open` that hold any of `seeds`, which are all open.
Bits runsHolding(Bits seeds, Bits open) {
    // The carry of a sum takes each seed to the top of its run. The way down goes by doubling steps.
    Bits runs = seeds | (((open + seeds) ^ open) & open);
    for (int step = 1; step < Region::bitsPerWord; step *= 2) {
        runs |= runs >> step & open;
        open &= open >> step;
    }
    return runs;
}

} // namespace

void CellSet::addTile(int tile) {
    for (const Flips flips : allFlips)
        add(Cell(tile, flips));
}

Region cellsHolding(const Grid& grid, const CellSet& wanted, const Region& among) {
    Region found = Region::within(among.frame().intersected(grid.bounds()));
    inStripes(chunksUnder(among, grid), [&](ChunkRect stripe) { addCellsHolding(found, grid, wanted, among, stripe); });
    return found;
}

Region floodFrom(const Grid& grid, CellPos start, const CellSet& wanted, const Region* limit) {
    const CellRect level = grid.bounds();
    Region open = Region::within(level);
    Region flooded = open;

    // Rows are read only as the flood comes near, so a small pond in a vast level is quick.
    std::vector<std::uint8_t> bandRead(ceilDiv(level.height, chunkSide));
    const auto readBand = [&](int band) {
        const Region rows(CellRect{0, band * chunkSide, level.width, chunkSide});
        addCellsHolding(open, grid, wanted, limit ? rows.intersected(*limit) : rows, chunksUnder(rows, grid));
    };

    // The flood takes a word of 64 cells at a time.
    std::vector<std::pair<CellPos, Bits>> pending;
    const auto spillInto = [&](CellPos word, Bits seeds) {
        if (!seeds || !level.contains(word))
            return;
        if (!std::exchange(bandRead[word.y / chunkSide], 1))
            readBand(word.y / chunkSide);
        if (const Bits dry = open.bitsFrom(word) & ~flooded.bitsFrom(word); seeds & dry) {
            const Bits taken = runsHolding(seeds & dry, dry);
            flooded.addBits(word, taken);
            pending.emplace_back(word, taken);
        }
    };

    constexpr int last = Region::bitsPerWord - 1;
    if (level.contains(start))
        spillInto({start.x & ~last, start.y}, Bits{1} << (start.x & last));
    while (!pending.empty()) {
        const auto [word, taken] = pending.back();
        pending.pop_back();
        spillInto(word + CellPos{0, -1}, taken);
        spillInto(word + CellPos{0, 1}, taken);
        spillInto(word + CellPos{-Region::bitsPerWord, 0}, taken << last);
        spillInto(word + CellPos{Region::bitsPerWord, 0}, taken >> last);
    }
    return flooded.cutTo(flooded.bounds());
}

} // namespace scrollwork
