#pragma once

#include "core/base/attributes.h"
#include "core/model/field.h"
#include "core/model/image.h"
#include "core/model/palette.h"
#include "core/model/shape.h"

#include <optional>
#include <string>
#include <vector>

namespace scrollwork {

struct AnimationFrame {
    int tile = 0;
    int milliseconds = 100;

    bool operator==(const AnimationFrame&) const = default;
};

constexpr int maxTileOffset = 4096;
constexpr int defaultTileWeight = 100;

struct Tile {
    Shared<Image> pixels;
    Attributes attributes = 0;
    std::vector<AnimationFrame> animation;
    std::optional<int> leaves;      ///< The tile left when this is broken or collected; none empties the cell.
    int weight = defaultTileWeight; ///< How often random painting chooses it.
    ForeignFields foreign;
    std::vector<Shape> collision; ///< In the pixels of its picture.
    Fields properties;

    /// Calls `visit` with each tile number in `animation` and `leaves`.
    template <class Visit>
    void forEachReference(Visit visit) const {
        for (const AnimationFrame& frame : animation)
            visit(frame.tile);
        if (leaves)
            visit(*leaves);
    }

    bool operator==(const Tile&) const = default;
};

/// Which of a cell's eight neighbours have the same terrain: bit 0 is north, and the rest follow clockwise.
using Neighbours = std::uint8_t;

struct TerrainPiece {
    Neighbours neighbours = 0; ///< A corner is set only with both of its edges.
    int tile = 0;

    bool operator==(const TerrainPiece&) const = default;
};

/// An autotiling set. Pieces with equal neighbours are variants.
struct Terrain {
    std::string name;
    std::vector<TerrainPiece> pieces;
    ForeignFields foreign;

    bool operator==(const Terrain&) const = default;
};

/// Where a library's tiles have gone as it was renumbered. A tile gets a key at the first renumbering that it meets,
/// and keeps it. So two versions of this table tell how to turn the numbers of one into those of the other.
struct TileKeys {
    int since = 0;           ///< The numbering in which a tile's key was its number.
    std::vector<Cell> cells; ///< By key. Empty for a tile that has been deleted.

    bool operator==(const TileKeys&) const = default;
};

struct Library;
using LibraryId = Id<Library>;

struct Library {
    LibraryId id;
    std::string name;
    PaletteId palette; ///< Used to save its sheet. A level draws it in the level's palette.
    int columns = 20;
    std::optional<std::uint8_t> transparent; ///< The index that is not drawn. None in true colour.
    std::vector<Tile> tiles;
    std::vector<Terrain> terrains;
    int numbering = 0; ///< Counts renumberings, to detect levels from a branch that missed one.
    ForeignFields foreign;
    Fields properties;
    PixelFormat format = PixelFormat::Indexed; ///< Of all its tiles.
    bool collection = false; ///< Each tile has a size of its own, and stands on its cell's bottom-left corner.
    PixelPos offset;         ///< Moves its tiles when they are drawn.
    TileKeys keys;

    bool isTrueColour() const { return format == PixelFormat::TrueColour; }
    /// The pixel that erases, if it has one.
    std::optional<Pixel> clearPixel() const { return isTrueColour() ? 0 : std::optional<Pixel>(transparent); }
    /// Whether each tile covers exactly its cell.
    bool fitsGrid() const { return !collection && offset == PixelPos(); }
    /// What the cell's tile covers, counting from the cell's top-left. Empty if it has none.
    PixelRect boundsOf(Cell cell, int tileSize) const;
    /// The cells that any of its tiles may touch from cell 0, 0.
    CellRect reach(int tileSize) const;

    int tileCount() const { return int(tiles.size()); }
    CellSize sheetSize() const { return {columns, ceilDiv(tileCount(), columns)}; }
    CellPos placeOf(int tile) const { return {tile % columns, tile / columns}; }
    /// The tile number at a sheet position, even past the last tile.
    int tileAt(CellPos place) const { return place.y * columns + place.x; }

    /// Null for an empty cell, and for a number past the end, which draws nothing.
    const Tile* tileOf(Cell cell) const { return unsigned(cell.tile()) < tiles.size() ? &tiles[cell.tile()] : nullptr; }
    /// The solid sides follow the cell's flips.
    Attributes attributesOf(Cell cell) const;
    /// The cell as its tile's animation shows it after `milliseconds`.
    Cell animated(Cell cell, std::int64_t milliseconds) const;

    bool operator==(const Library&) const = default;
};

/// Cuts a picture into tiles, by rows. Partial tiles at the edges are filled up with `padding`.
std::vector<Tile> cutTiles(const Image& sheet, int tileSize, Pixel padding = 0);

/// Where each tile lies on the library's sheet. Those of a collection follow each other in rows of `columns`.
std::vector<PixelRect> tileRects(const Library& library, int tileSize);
PixelSize sheetPixels(const Library& library, int tileSize);
Image sheetOf(const Library& library, int tileSize);

} // namespace scrollwork
