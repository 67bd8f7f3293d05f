#include "core/paint/ink.h"

#include "core/paint/chunk_mask.h"
#include "core/paint/stripes.h"

#include <cstring>
#include <map>

namespace scrollwork {
namespace {

/// Caches an ink's pattern as chunks. Equal chunks are made once, so a fill shares them across the level.
class InkChunks {
public:
    struct Entry {
        Shared<Chunk> cells;
        bool hasHoles = false;
    };

    explicit InkChunks(const Ink& ink) : m_ink(ink) {}

    const Entry& at(ChunkPos pos) {
        const CellPos offset = cellsOf(pos).corner() - m_ink.anchor;
        const CellSize period = m_ink.pattern.size();
        const CellPos phase{floorMod(offset.x, period.width), floorMod(offset.y, period.height)};
        const std::pair key{phase.y, phase.x};
        const auto known = m_entries.lower_bound(key);
        if (known != m_entries.end() && known->first == key)
            return known->second;
        return m_entries.emplace_hint(known, key, entryFrom(phase))->second;
    }

private:
    Entry entryFrom(CellPos phase) const {
        const ChunkPos own{phase.x / chunkSide, phase.y / chunkSide};
        const bool linesUp =
            cellsOf(own).corner() == phase && m_ink.pattern.bounds().intersected(cellsOf(own)) == cellsOf(own);
        Entry entry{linesUp ? m_ink.pattern.chunk(own) : cut(phase)};
        std::uint16_t holes = 0;
        for (const Cell cell : entry.cells->cells)
            holes += cell.empty();
        entry.hasHoles = m_ink.seeThrough && holes > 0;
        return entry;
    }

    Shared<Chunk> cut(CellPos phase) const {
        const CellSize period = m_ink.pattern.size();
        Shared<Chunk> cells;
        Chunk& chunk = cells.edit();
        for (int y = 0; y < chunkSide; ++y)
            for (int x = 0; x < chunkSide;) {
                const CellPos from{(phase.x + x) % period.width, (phase.y + y) % period.height};
                const int count = std::min(chunkSide - x, period.width - from.x);
                m_ink.pattern.readRow(from, {chunk.row(y) + x, std::size_t(count)});
                x += count;
            }
        return cells;
    }

    const Ink& m_ink;
    std::map<std::pair<int, int>, Entry> m_entries;
};

/// Branch-free, so that the compiler vectorises it.
Chunk merged(const Chunk& under, const InkChunks::Entry& over, const ChunkMask& mask) {
    using Half = std::array<std::uint16_t, chunkSide / 2>;
    constexpr Half bitOf{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const std::uint16_t evenIfEmpty = !over.hasHoles;
    Chunk result;
    for (std::size_t first = 0; first < result.cells.size(); first += bitOf.size()) {
        const auto bits = std::uint16_t(mask[first / chunkSide] >> first % chunkSide);
        Half old;
        Half ink;
        std::memcpy(old.data(), &under.cells[first], sizeof(Half));
        std::memcpy(ink.data(), &over.cells->cells[first], sizeof(Half));
        for (std::size_t x = 0; x < bitOf.size(); ++x) {
            const auto taken = std::uint16_t(-(int((bits & bitOf[x]) != 0) & int((ink[x] | evenIfEmpty) != 0)));
            old[x] = (ink[x] & taken) | (old[x] & ~taken);
        }
        std::memcpy(static_cast<void*>(&result.cells[first]), old.data(), sizeof(Half));
    }
    return result;
}

} // namespace

void fillRegion(Grid& grid, const Region& region, const Ink& ink) {
    editInStripes(grid, chunksUnder(region, grid), [&](ChunkRect stripe) {
        InkChunks chunks(ink);
        forEachChunkIn(stripe, region, grid, [&](ChunkPos pos, const ChunkMask& mask) {
            const InkChunks::Entry& entry = chunks.at(pos);
            const bool hidesAll = !entry.hasHoles || grid.chunk(pos).sharesWith(Grid::emptyChunk());
            if (hidesAll && std::ranges::count(mask, ~0U) == chunkSide)
                grid.setChunk(pos, entry.cells);
            else if (!entry.hasHoles || entry.cells != Grid::emptyChunk())
                grid.setChunk(pos, merged(*grid.chunk(pos), entry, mask));
        });
    });
}

WeightedChoice::WeightedChoice(std::vector<Cell> choices, const Library& library) : m_choices(std::move(choices)) {
    const auto weightOf = [&](Cell cell) { return library.tileOf(cell) ? library.tileOf(cell)->weight : 0; };
    const bool weighted = std::ranges::any_of(m_choices, weightOf);
    std::uint64_t total = 0;
    for (const Cell cell : m_choices)
        m_totals.push_back(total += weighted ? weightOf(cell) : 1);
}

Cell WeightedChoice::pick(CellPos place, std::uint32_t seed) const {
    if (m_choices.size() == 1)
        return m_choices[0];
    std::uint32_t hash = std::uint32_t(place.x) * 0x9e3779b1 + std::uint32_t(place.y) * 0x85ebca77 + seed * 0xc2b2ae3d;
    hash = (hash ^ hash >> 16) * 0x7feb352d;
    hash = (hash ^ hash >> 15) * 0x846ca68b;
    return m_choices[std::ranges::upper_bound(m_totals, (hash ^ hash >> 16) % m_totals.back()) - m_totals.begin()];
}

Ink randomInk(const std::vector<Cell>& choices, const Library& library, std::uint32_t seed) {
    // Several screens wide, so that nobody sees it repeat, and whole chunks, so that large fills share them.
    constexpr int period = 4 * chunkSide;
    if (choices.size() == 1)
        return {.pattern = Grid({1, 1}, choices[0])};
    const WeightedChoice choice(choices, library);
    Ink ink{.pattern = Grid({period, period})};
    std::array<Cell, period> row;
    for (int y = 0; y < period; ++y) {
        for (int x = 0; x < period; ++x)
            row[x] = choice.pick({x, y}, seed);
        ink.pattern.writeRow({0, y}, row);
    }
    return ink;
}

} // namespace scrollwork
