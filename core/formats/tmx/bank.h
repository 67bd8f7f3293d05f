#pragma once

#include "core/formats/tmx/tile_traits.h"

#include <unordered_map>

namespace scrollwork::tmx {

/// What every step of one map's conversion needs.
struct Conversion {
    const Map& map;
    TileArt& art;
    TileTraits& traits;
    Notes& notes;
    Progress& progress;
    PixelRect area; ///< The level, in the map's pixels.

    CellSize size() const { return {area.width / art.side(), area.height / art.side()}; }
};

/// Whose colours get the palette first.
enum class Need : std::uint8_t { Seen, Used, Spare };

/// A library whose tiles are still in true colour.
struct Bank {
    struct Full {};

    struct Entry {
        Square pixels;
        Gid gid = 0; ///< 0 for a tile that was put together.
        Need need = Need::Spare;
    };

    Library library; ///< Its tiles have no pixels yet.
    std::vector<Entry> entries;
    std::vector<const Tileset*> tilesets; ///< Those that it starts with whole, in their own order.
    Rgba tint = untinted;
    bool solid = false;
    std::map<Gid, int> numbers;
    std::unordered_map<std::string, int> composed; ///< By all that tells one such tile from another.

    /// The rest throw Full when they would pass maxTiles.
    void addWhole(Conversion& conversion, const Tileset& tileset);

    /// Of a tile that fits a cell, which is added if need be with the tiles that it refers to.
    int numberOf(Conversion& conversion, Gid gid);

    /// The number of a tile that was put together, which is shared with its equals.
    int numberOf(Square pixels, Tile tile);

    /// Gives the terrains whose tiles are all here, and a name, to the library.
    void finish(Conversion& conversion);

private:
    int append(Entry entry, Tile tile);
    void appendPlain(Conversion& conversion, Gid gid);
    void linkFrom(Conversion& conversion, int first);
};

} // namespace scrollwork::tmx
