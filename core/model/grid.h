#pragma once

#include "core/base/cell.h"
#include "core/model/shared.h"

#include <array>
#include <span>
#include <vector>

namespace scrollwork {

constexpr int chunkSide = 32;

using ChunkPos = Point<struct ChunkUnit>;
using ChunkRect = Rect<ChunkUnit>;

/// A square of cells, by rows. Those that lie outside their grid are empty.
struct Chunk {
    std::array<Cell, chunkSide * chunkSide> cells;

    const Cell* row(int y) const { return &cells[y * chunkSide]; }
    Cell* row(int y) { return &cells[y * chunkSide]; }
    bool operator==(const Chunk& other) const;
};

constexpr CellRect cellsOf(ChunkPos chunk) {
    return {chunk.x * chunkSide, chunk.y * chunkSide, chunkSide, chunkSide};
}
ChunkRect chunksUnder(CellRect cells);

/// A layer's cells, as shared rows of shared chunks: a copy costs nothing, and an edit costs the chunks that it
/// changes. Outside the grid, reads give empty cells and writes do nothing.
class Grid {
public:
    Grid() = default;
    explicit Grid(CellSize size, Cell cell = {});

    CellSize size() const { return m_size; }
    CellRect bounds() const { return CellRect::at({}, m_size); }
    bool isBlank() const { return *this == Grid(m_size); }

    Cell at(CellPos pos) const {
        if (!bounds().contains(pos))
            return {};
        return chunk({pos.x / chunkSide, pos.y / chunkSide})->row(pos.y % chunkSide)[pos.x % chunkSide];
    }
    void set(CellPos pos, Cell cell) { writeRow(pos, {&cell, 1}); }

    /// Fast bulk access to a run of cells from `start` rightwards.
    void readRow(CellPos start, std::span<Cell> cells) const;
    void writeRow(CellPos start, std::span<const Cell> cells);

    /// The cells of `area`, which may reach outside, as a grid of their own.
    Grid copied(CellRect area) const;
    /// Writes all of `source`, its empty cells too, with its first cell at `corner`.
    void overwrite(CellPos corner, const Grid& source);

    const Shared<Chunk>& chunk(ChunkPos pos) const { return (*(*m_rows)[pos.y])[pos.x]; }
    /// Does nothing, and so unshares nothing, when the cells are the same as before.
    void setChunk(ChunkPos pos, const Shared<Chunk>& cells);
    void setChunk(ChunkPos pos, const Chunk& cells);
    /// After this, until the grid is next copied, threads may set chunks concurrently in separate chunk rows.
    void prepareForThreads() { m_rows.edit(); }
    /// The chunk that every untouched part of every grid shares.
    static const Shared<Chunk>& emptyChunk();

    /// The chunks that the two grids, which must be of one size, do not share.
    std::vector<ChunkPos> unsharedChunks(const Grid& other) const;

    /// Calls visit(pos, cell) for each cell that is not empty, by rows.
    template <class Visit>
    void forEachTile(Visit visit) const {
        for (int y = 0; y < m_size.height; ++y)
            for (int left = 0; left < m_size.width; left += chunkSide)
                if (const Shared<Chunk>& cells = chunk({left / chunkSide, y / chunkSide});
                    !cells.sharesWith(emptyChunk()))
                    for (int x = 0; x < chunkSide; ++x)
                        if (const Cell cell = cells->row(y % chunkSide)[x]; !cell.empty())
                            visit(CellPos{left + x, y}, cell);
    }

    bool operator==(const Grid&) const = default;

private:
    using Row = std::vector<Shared<Chunk>>;

    Shared<Chunk>& editChunk(ChunkPos pos) { return m_rows.edit()[pos.y].edit()[pos.x]; }

    CellSize m_size;
    Shared<std::vector<Shared<Row>>> m_rows;
};

} // namespace scrollwork
