#pragma once

#include "core/formats/tmx/tile_traits.h"

#include <unordered_map>

namespace scrollwork::tmx {

/// The state shared by all steps of one map's conversion.
struct Conversion {
    const Map& map;
    TileArt& art;
    TileTraits& traits;
    Notes& notes;
    Progress& progress;
    PixelRect area; ///< The level, in the map's pixels.

    CellSize size() const { return {area.width / art.side(), area.height / art.side()}; }
};

/// The order in which tiles get palette entries: visible in the map, otherwise used, then unused.
enum class ColourPriority : std::uint8_t { Seen, Used, Spare };

/// A library whose tiles are still in true colour.
struct LibraryDraft {
    struct Full {};

    struct Entry {
        CellPixels pixels;
        Gid gid = 0; ///< 0 for a composed tile.
        ColourPriority priority = ColourPriority::Spare;
    };

    Library library; ///< Its tiles have no pixels yet.
    std::vector<Entry> entries;
    std::vector<const Tileset*> tilesets; ///< The tilesets that it contains whole, in order, from tile 0.
    Rgba tint = untinted;
    bool solid = false;
    std::map<Gid, int> numbers;
    std::unordered_map<std::string, int> composed; ///< Keyed by pixels, attributes and animation.

    /// These throw Full if the library would exceed maxTiles.
    void addWhole(Conversion& conversion, const Tileset& tileset);

    /// The number of a tile that fits a cell. Adds it if needed, with the tiles that it refers to.
    int numberOf(Conversion& conversion, Gid gid);

    /// The number of a composed tile. Equal ones are shared.
    int numberOf(CellPixels pixels, Tile tile);

    /// Names the library, and adds the terrains whose tiles it has.
    void finish(Conversion& conversion);

private:
    int append(Entry entry, Tile tile);
    void appendPlain(Conversion& conversion, Gid gid);
    void linkFrom(Conversion& conversion, int first);
};

} // namespace scrollwork::tmx
