#pragma once

#include "core/game/stage.h"
#include "core/model/project.h"
#include "core/video/scene.h"

#include <optional>
#include <vector>

namespace scrollwork {

/// The layers of a level that collide, as the project's rules see them.
class LevelMap {
public:
    /// The project must outlive this.
    LevelMap(const Project& project, const Level& level);

    game::Traits traitsAt(CellPos cell, int damage) const;
    /// What changes when the cell is destroyed for the `damage`th time, counting from 1; nothing if it cannot be.
    std::optional<DestroyedCell> destroyedCell(CellPos cell, int damage) const;

    /// Whether any cell of the chunk has one of `traits`. Much quicker than asking each.
    bool chunkHas(ChunkPos chunk, game::Traits traits) const;
    /// Whether some tile leaves one with any of `traits` when it is destroyed.
    bool anyTileLeaves(game::Traits traits) const;
    /// How many times in all the level's cells can be destroyed.
    std::int64_t destructibleCount() const;

private:
    struct SolidLayer {
        int index;
        Grid cells;
        const Library* library;
        std::vector<game::Traits> traits; ///< By tile number, after one entry for the empty cell.

        game::Traits traitsOf(Cell cell) const;
        Cell remainsOf(Cell cell) const;
        /// For every possible tile number plus one, how often it and its remains can be destroyed.
        std::vector<std::uint8_t> destroyCounts() const;
    };
    using Stack = std::vector<Cell>;

    /// The layer whose tile is destroyed next, or -1.
    int nextLayerToDestroy(const Stack& cells) const;
    Stack damaged(CellPos cell, int damage) const;
    game::Traits damagedTraits(CellPos cell, int damage) const;

    std::vector<SolidLayer> m_layers;
};

} // namespace scrollwork
