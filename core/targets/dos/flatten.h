#pragma once

#include "core/formats/dos/sheet.h"
#include "core/model/project.h"

namespace scrollwork {

/// One combination of cells, drawn together.
struct FlatTile {
    /// In place of a palette index, where nothing is drawn.
    static constexpr std::uint16_t clear = paletteSize;

    std::array<std::uint16_t, dosTileSize * dosTileSize> pixels{};
    std::uint8_t attributes = 0;
    std::optional<int> number; ///< Set if it is an unmodified tile of the plane's library.
    int uses = 0;
    std::optional<int> layer; ///< The topmost that has a cell in it.
};

/// The level's layers merged into one of the game's two planes.
struct FlatPlane {
    static constexpr int noTile = -1;

    const Library* library = nullptr; ///< That of the main layer, if there is one.
    std::vector<FlatTile> tiles;
    std::vector<int> cells;             ///< Indices in `tiles`, down each column in turn.
    std::vector<FlatTile> libraryTiles; ///< Each by itself, if the library fits on a sheet or came from one.
};

bool fitsDosMap(const Level& level);

/// The attribute byte that the game would find at a cell: the union over the layers that collide.
std::uint8_t collisionAt(const Project& project, const Level& level, CellPos cell);

/// Tiles must be 16 pixels. Where `size` is larger than the level, blank walls and floor keep the level's edges solid.
FlatPlane flatten(const Project& project, const Level& level, const DosPlane& plane, CellSize size);

} // namespace scrollwork
