#include "core/paint/stamps.h"

#include "core/paint/ink.h"
#include "core/paint/stripes.h"

namespace scrollwork {

Grid stampFromSheet(const Library& library, const Region& places) {
    const CellRect bounds = places.bounds();
    Grid stamp(bounds.size());
    forEachPoint(bounds, [&](CellPos place) {
        if (const int tile = library.tileAt(place); places.contains(place) && tile < library.tileCount())
            stamp.set(place - bounds.corner(), Cell(tile));
    });
    return stamp;
}

Grid stampFromGrid(const Grid& grid, const Region& region) {
    const CellRect bounds = region.bounds();
    Grid stamp = grid.copied(bounds);
    fillRegion(stamp, Region(bounds).without(region).moved(CellPos{} - bounds.corner()), Ink{});
    return stamp;
}

Grid turned(const Grid& stamp, Flips flips) {
    const CellSize size = stamp.size();
    Grid result(flips.diagonal ? CellSize{size.height, size.width} : size);
    // Turning a cell XORs its bits with a value that depends only on its flips.
    constexpr int flipsShift = 13;
    std::array<std::uint16_t, std::size(allFlips)> toggles{};
    for (const Flips own : allFlips)
        toggles[Cell(0, own).bits() >> flipsShift] = Cell(0, own).bits() ^ Cell(0, own).turned(flips).bits();
    const int step = (flips.horizontal ? -1 : 1) * (flips.diagonal ? chunkSide : 1);

    // Chunk by chunk, so that a quarter turn of a large grid stays in the processor's cache.
    const auto turnChunk = [&](ChunkPos pos) {
        const CellRect cells = cellsOf(pos).intersected(result.bounds());
        const CellRect from =
            CellRect::spanning(flips.source(cells.corner(), result.size()),
                               flips.source(CellPos{cells.right() - 1, cells.bottom() - 1}, result.size()));
        Chunk source;
        for (int y = 0; y < from.height; ++y)
            stamp.readRow({from.x, from.y + y}, {source.row(y), std::size_t(from.width)});
        Chunk chunk;
        for (int y = 0; y < cells.height; ++y) {
            const CellPos first = flips.source(CellPos{0, y}, cells.size());
            for (int x = 0; x < cells.width; ++x) {
                const std::uint16_t bits = source.cells[first.y * chunkSide + first.x + x * step].bits();
                chunk.row(y)[x] = std::bit_cast<Cell>(std::uint16_t(bits ? bits ^ toggles[bits >> flipsShift] : 0));
            }
        }
        result.setChunk(pos, chunk);
    };
    editInStripes(result, chunksUnder(result.bounds()), [&](ChunkRect stripe) { forEachPoint(stripe, turnChunk); });
    return result;
}

void replaceCells(Grid& grid, const std::function<Cell(Cell)>& change) {
    std::vector<Cell> table(1 << 16);
    bool changes = false;
    for (const Cell cell : distinctCells(grid)) {
        table[cell.bits()] = change(cell);
        changes |= table[cell.bits()] != cell;
    }
    if (!changes)
        return;
    Shared<Chunk> before = Grid::emptyChunk();
    Shared<Chunk> after = before;
    forEachPoint(chunksUnder(grid.bounds()), [&](ChunkPos pos) {
        if (!grid.chunk(pos).sharesWith(before)) {
            after = before = grid.chunk(pos);
            for (Cell& cell : after.edit().cells)
                cell = table[cell.bits()];
        }
        grid.setChunk(pos, after);
    });
}

std::vector<Cell> distinctCells(const Grid& grid) {
    std::vector<std::uint8_t> seen(1 << 16);
    seen[0] = true;
    std::vector<Cell> cells;
    const Chunk* known = nullptr;
    forEachPoint(chunksUnder(grid.bounds()), [&](ChunkPos pos) {
        if (const Chunk* chunk = &*grid.chunk(pos); std::exchange(known, chunk) != chunk)
            for (const Cell cell : chunk->cells)
                if (!seen[cell.bits()]) {
                    seen[cell.bits()] = true;
                    cells.push_back(cell);
                }
    });
    std::ranges::stable_sort(cells, {}, [](Cell cell) { return cell.tile(); });
    return cells;
}

std::vector<int> distinctTiles(const Grid& grid, const Library& library) {
    std::vector<int> tiles;
    for (const Cell cell : distinctCells(grid))
        if (library.tileOf(cell) && (tiles.empty() || tiles.back() != cell.tile()))
            tiles.push_back(cell.tile());
    return tiles;
}

} // namespace scrollwork
