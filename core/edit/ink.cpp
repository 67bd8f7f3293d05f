#include "core/edit/ink.h"

#include <map>

namespace scrollwork {
namespace {

/// An ink cut into chunks. Those that come out alike are made once, so a fill shares them all over the level.
class InkChunks {
public:
    struct Piece {
        Shared<Chunk> cells;
        bool hasHoles = false;
    };

    explicit InkChunks(const Ink& ink) : m_ink(ink) {}

    const Piece& at(ChunkPos pos) {
        const CellPos offset = cellsOf(pos).corner() - m_ink.anchor;
        const CellSize period = m_ink.pattern.size();
        const CellPos phase{floorMod(offset.x, period.width), floorMod(offset.y, period.height)};
        const auto [entry, isNew] = m_pieces.try_emplace({phase.y, phase.x});
        if (isNew)
            cut(entry->second, phase);
        return entry->second;
    }

private:
    void cut(Piece& piece, CellPos phase) const {
        const CellSize period = m_ink.pattern.size();
        Chunk& chunk = piece.cells.edit();
        for (int y = 0; y < chunkSide; ++y)
            for (int x = 0; x < chunkSide;) {
                const CellPos from{(phase.x + x) % period.width, (phase.y + y) % period.height};
                const int count = std::min(chunkSide - x, period.width - from.x);
                m_ink.pattern.readRow(from, {chunk.row(y) + x, std::size_t(count)});
                x += count;
            }
        if (m_ink.seeThrough)
            for (const Cell cell : chunk.cells)
                piece.hasHoles |= cell.empty();
    }

    const Ink& m_ink;
    std::map<std::pair<int, int>, Piece> m_pieces;
};

using ChunkMask = std::array<std::uint32_t, chunkSide>;

Chunk merged(Chunk under, const InkChunks::Piece& over, const ChunkMask& mask) {
    for (int y = 0; y < chunkSide; ++y)
        for (std::uint32_t bits = mask[y]; bits; bits &= bits - 1) {
            const int x = std::countr_zero(bits);
            if (const Cell cell = over.cells->row(y)[x]; !over.hasHoles || !cell.empty())
                under.row(y)[x] = cell;
        }
    return under;
}

std::uint32_t scrambled(CellPos place, std::uint32_t seed) {
    std::uint32_t hash = std::uint32_t(place.x) * 0x9e3779b1 + std::uint32_t(place.y) * 0x85ebca77 + seed * 0xc2b2ae3d;
    hash = (hash ^ hash >> 16) * 0x7feb352d;
    hash = (hash ^ hash >> 15) * 0x846ca68b;
    return hash ^ hash >> 16;
}

/// Running totals of the weights. If all are 0, all count alike.
std::vector<int> weightTotals(std::span<const Cell> choices, const Library& library) {
    const auto weightOf = [&](Cell cell) { return library.tileOf(cell) ? library.tileOf(cell)->weight : 0; };
    const bool weighted = std::ranges::any_of(choices, weightOf);
    std::vector<int> totals;
    int total = 0;
    for (const Cell cell : choices)
        totals.push_back(total += weighted ? weightOf(cell) : 1);
    return totals;
}

Cell chosen(std::span<const Cell> choices, const std::vector<int>& totals, std::uint32_t roll) {
    return choices[std::ranges::upper_bound(totals, int(roll % totals.back())) - totals.begin()];
}

} // namespace

void fillRegion(Grid& grid, const Region& region, const Ink& ink) {
    InkChunks pieces(ink);
    forEachPoint(chunksUnder(region.frame().intersected(grid.bounds())), [&](ChunkPos pos) {
        const CellRect cells = cellsOf(pos).intersected(grid.bounds());
        const std::uint32_t columns = ~0U >> (chunkSide - cells.width);
        ChunkMask mask{};
        std::uint32_t any = 0;
        std::uint32_t all = ~0U;
        for (int y = 0; y < chunkSide; ++y) {
            mask[y] = y < cells.height ? std::uint32_t(region.bitsFrom({cells.x, cells.y + y})) & columns : 0;
            any |= mask[y];
            all &= mask[y];
        }
        if (!any)
            return;
        const InkChunks::Piece& piece = pieces.at(pos);
        if (all == ~0U && !piece.hasHoles)
            grid.setChunk(pos, piece.cells);
        else if (!piece.hasHoles || piece.cells != Grid::emptyChunk())
            grid.setChunk(pos, merged(*grid.chunk(pos), piece, mask));
    });
}

Cell randomChoice(std::span<const Cell> choices, const Library& library, CellPos place, std::uint32_t seed) {
    return choices.size() == 1 ? choices[0] : chosen(choices, weightTotals(choices, library), scrambled(place, seed));
}

Ink randomInk(std::span<const Cell> choices, const Library& library, std::uint32_t seed) {
    // Several screens wide, so that nobody sees it repeat, and whole chunks, so that large fills share them.
    constexpr int period = 4 * chunkSide;
    if (choices.size() == 1)
        return {.pattern = Grid({1, 1}, choices[0])};
    const std::vector<int> totals = weightTotals(choices, library);
    Ink ink{.pattern = Grid({period, period})};
    std::array<Cell, period> row;
    for (int y = 0; y < period; ++y) {
        for (int x = 0; x < period; ++x)
            row[x] = chosen(choices, totals, scrambled({x, y}, seed));
        ink.pattern.writeRow({0, y}, row);
    }
    return ink;
}

} // namespace scrollwork
