#include "core/paint/matching.h"

#include "core/paint/chunk_mask.h"
#include "core/paint/stripes.h"

#include <mutex>

namespace scrollwork {
namespace {

using Bits = Region::Bits;

/// Which of the cells of a chunk's row that are set in `among` hold one of `wanted`.
std::uint32_t holding(const Cell* row, const CellSet& wanted, std::uint32_t among) {
    std::uint32_t bits = 0;
    // A few cells are faster to test one by one.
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

/// The runs of set bits in `open` that contain any of `seeds`. `seeds` must be a subset of `open`.
Bits runsHolding(Bits seeds, Bits open) {
    // Adding carries each seed up to the top of its run. The loop then spreads it down in doubling steps.
    Bits runs = seeds | (((open + seeds) ^ open) & open);
    for (int step = 1; step < Region::bitsPerWord; step *= 2) {
        runs |= runs >> step & open;
        open &= open >> step;
    }
    return runs;
}

} // namespace

void CellSet::add(std::span<const Cell> cells) {
    std::uint8_t* const members = m_members.data();
#pragma GCC unroll 8
    for (const Cell cell : cells)
        members[cell.bits()] = 1;
}

void CellSet::addTile(int tile) {
    for (const Flips flips : allFlips)
        add(Cell(tile, flips));
}

void CellSet::addAll(const CellSet& others) {
    std::ranges::transform(m_members, others.m_members, m_members.begin(), std::bit_or());
}

bool CellSet::containsTile(int tile) const {
    return std::ranges::any_of(allFlips, [&](Flips flips) { return contains(Cell(tile, flips)); });
}

CellSet cellsAround(const Grid& grid, const Region& among) {
    CellSet all;
    std::mutex adding;
    inStripes(chunksUnder(among, grid), [&](ChunkRect stripe) {
        CellSet seen;
        const Chunk* known = nullptr;
        forEachChunkIn(stripe, among, grid, [&](ChunkPos pos, const ChunkMask&) {
            if (const Chunk* chunk = &*grid.chunk(pos); std::exchange(known, chunk) != chunk)
                seen.add(chunk->cells);
        });
        const std::lock_guard lock(adding);
        all.addAll(seen);
    });
    return all;
}

Region cellsHolding(const Grid& grid, const CellSet& wanted, const Region& among) {
    Region found = Region::within(among.frame().intersected(grid.bounds()));
    inStripes(chunksUnder(among, grid), [&](ChunkRect stripe) {
        // Empty and filled stretches share one chunk, which need only be read once.
        const Chunk* known = nullptr;
        ChunkMask asked{};
        ChunkMask answer{};
        forEachChunkIn(stripe, among, grid, [&](ChunkPos pos, const ChunkMask& mask) {
            if (const Chunk* chunk = &*grid.chunk(pos); chunk != known || mask != asked) {
                known = chunk;
                asked = mask;
                for (int y = 0; y < chunkSide; ++y)
                    answer[y] = holding(chunk->row(y), wanted, mask[y]);
            }
            found.addColumn(cellsOf(pos).corner(), answer);
        });
    });
    return found;
}

Region floodFill(const Grid& grid, CellPos start, const CellSet& wanted, const Region* limit) {
    constexpr int wordCells = Region::bitsPerWord;
    const CellRect level = grid.bounds();
    if (!level.contains(start))
        return {};

    // Fills 64 cells at a time. Bands of rows are read on demand, so a small fill in a large level is fast.
    struct Word {
        Bits unfilled = 0;
        Bits filled = 0;
    };
    const int across = ceilDiv(level.width, wordCells);
    std::vector<std::vector<Word>> bands(ceilDiv(level.height, chunkSide));
    const auto readBand = [&](int band) {
        const Region rows(CellRect{0, band * chunkSide, level.width, chunkSide});
        const Region open = cellsHolding(grid, wanted, limit ? rows.intersected(*limit) : rows);
        bands[band].reserve(std::size_t(across) * chunkSide);
        forEachPoint(CellRect{0, band * chunkSide, across, chunkSide}, [&](CellPos word) {
            bands[band].push_back({open.bitsFrom({word.x * wordCells, word.y})});
        });
    };
    // A fill that spans this many bands will probably need the rest, so they are then read in parallel.
    constexpr int manyBands = 8;
    int bandsRead = 0;
    const auto readAround = [&](int band) {
        if (++bandsRead < manyBands)
            return readBand(band);
        inStripes(chunksUnder(level), [&](ChunkRect stripe) {
            for (int each = stripe.y; each < stripe.bottom(); ++each)
                if (bands[each].empty())
                    readBand(each);
        });
    };
    const auto wordAt = [&](int column, unsigned y) -> Word& {
        return bands[y / chunkSide][y % chunkSide * across + column];
    };

    struct Span {
        int column; ///< In words.
        int y;
        Bits cells;
    };
    std::vector<Span> pending;
    const auto fillFrom = [&](int column, int y, Bits seeds) {
        if (unsigned(column) >= unsigned(across) || unsigned(y) >= unsigned(level.height))
            return;
        if (bands[y / chunkSide].empty())
            readAround(y / chunkSide);
        if (Word& word = wordAt(column, y); seeds & word.unfilled) {
            const Bits taken = runsHolding(seeds & word.unfilled, word.unfilled);
            word = {word.unfilled & ~taken, word.filled | taken};
            pending.push_back({column, y, taken});
        }
    };

    CellRect reached;
    fillFrom(start.x / wordCells, start.y, Bits{1} << start.x % wordCells);
    while (!pending.empty()) {
        const auto [column, y, cells] = pending.back();
        pending.pop_back();
        reached = reached.united({column * wordCells, y, wordCells, 1});
        // Sideways first, so that the flood goes on up or down, where whole words are taken at once.
        fillFrom(column - 1, y, cells << (wordCells - 1));
        fillFrom(column + 1, y, cells >> (wordCells - 1));
        fillFrom(column, y - 1, cells);
        fillFrom(column, y + 1, cells);
    }
    const Region region = Region::build(reached, [&](CellPos at) { return wordAt(at.x / wordCells, at.y).filled; });
    return region.cutTo(region.bounds());
}

} // namespace scrollwork
