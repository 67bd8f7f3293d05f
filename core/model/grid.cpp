#include "core/model/grid.h"

#include <cstring>

namespace scrollwork {
namespace {

bool sameCells(const Cell* a, const Cell* b, std::size_t count) {
    return std::memcmp(a, b, count * sizeof(Cell)) == 0;
}

/// Calls visit(chunk, offset in the chunk, offset in the run, length) for each span of a run inside `bounds`.
template <class Visit>
void forEachSpan(CellRect bounds, CellPos start, std::size_t length, Visit visit) {
    const CellRect run = CellRect::at(start, {int(length), 1}).intersected(bounds);
    for (int x = run.x; x < run.right();) {
        const int count = std::min(chunkSide - x % chunkSide, run.right() - x);
        visit(ChunkPos{x / chunkSide, run.y / chunkSide}, run.y % chunkSide * chunkSide + x % chunkSide, x - start.x,
              count);
        x += count;
    }
}

} // namespace

bool Chunk::operator==(const Chunk& other) const {
    return sameCells(cells.data(), other.cells.data(), cells.size());
}

ChunkRect chunksUnder(CellRect cells) {
    if (cells.empty())
        return {};
    return ChunkRect::fromEdges(floorDiv(cells.x, chunkSide), floorDiv(cells.y, chunkSide),
                                ceilDiv(cells.right(), chunkSide), ceilDiv(cells.bottom(), chunkSide));
}

const Shared<Chunk>& Grid::emptyChunk() {
    static const Shared<Chunk> empty;
    return empty;
}

Grid::Grid(CellSize size, Cell cell) : m_size(size) {
    const ChunkRect chunks = chunksUnder(bounds());
    m_rows.edit().assign(chunks.height, Row(chunks.width, emptyChunk()));
    if (cell.empty())
        return;
    const std::vector<Cell> row(size.width, cell);
    for (int y = 0; y < size.height; ++y)
        writeRow({0, y}, row);
}

void Grid::readRow(CellPos start, std::span<Cell> cells) const {
    if (!bounds().contains(start) || start.x + int(cells.size()) > m_size.width)
        std::ranges::fill(cells, Cell{});
    forEachSpan(bounds(), start, cells.size(), [&](ChunkPos pos, int inChunk, int inRun, int count) {
        std::copy_n(&chunk(pos)->cells[inChunk], count, &cells[inRun]);
    });
}

void Grid::writeRow(CellPos start, std::span<const Cell> cells) {
    forEachSpan(bounds(), start, cells.size(), [&](ChunkPos pos, int inChunk, int inRun, int count) {
        if (!sameCells(&chunk(pos)->cells[inChunk], &cells[inRun], count))
            std::copy_n(&cells[inRun], count, &editChunk(pos).edit().cells[inChunk]);
    });
}

Grid Grid::copied(CellRect area) const {
    if (area == bounds())
        return *this;
    Grid copy(area.size());
    copy.overwrite(CellPos{} - area.corner(), *this);
    return copy;
}

void Grid::overwrite(CellPos corner, const Grid& source) {
    const CellRect area = source.bounds().moved(corner).intersected(bounds());
    std::vector<Cell> row(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        source.readRow(CellPos{area.x, y} - corner, row);
        writeRow({area.x, y}, row);
    }
}

void Grid::setChunk(ChunkPos pos, const Shared<Chunk>& cells) {
    if (chunk(pos) != cells)
        editChunk(pos) = cells == emptyChunk() ? emptyChunk() : cells;
}

void Grid::setChunk(ChunkPos pos, const Chunk& cells) {
    if (*chunk(pos) == cells)
        return;
    if (cells == *emptyChunk())
        editChunk(pos) = emptyChunk();
    else
        editChunk(pos).edit() = cells;
}

std::vector<ChunkPos> Grid::unsharedChunks(const Grid& other) const {
    std::vector<ChunkPos> unshared;
    if (m_rows.sharesWith(other.m_rows))
        return unshared;
    const ChunkRect chunks = chunksUnder(bounds());
    for (int y = 0; y < chunks.height; ++y) {
        if ((*m_rows)[y].sharesWith((*other.m_rows)[y]))
            continue;
        for (int x = 0; x < chunks.width; ++x)
            if (!chunk({x, y}).sharesWith(other.chunk({x, y})))
                unshared.push_back({x, y});
    }
    return unshared;
}

} // namespace scrollwork
