#pragma once

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/model/level.h"

#include <map>

/// Tiled's maps. TMX and TMJ are both read into a Map, which is then converted.
namespace scrollwork::tmx {

/// A tile's number across all of a map's tilesets, without flips. 0 is none.
using Gid = int;
constexpr Gid maxGid = (1 << 28) - 1;

constexpr Flips flipsOfStored(std::uint32_t stored) {
    return {bool(stored >> 31), bool(stored >> 30 & 1), bool(stored >> 29 & 1)};
}

constexpr std::uint32_t storedGid(Gid gid, Flips flips) {
    return std::uint32_t(gid) | std::uint32_t(flips.horizontal) << 31 | flips.vertical << 30 | flips.diagonal << 29;
}

struct Property {
    std::string text;
    std::string type; ///< Tiled's word for it.
};

/// The members of a class are properties of their own, such as "stats.speed".
using Properties = std::map<std::string, Property>;

struct MapObject {
    std::string name;
    std::string type;
    std::string layer;
    LayerId layerId;
    int id = 0;
    Shape shape;
    std::string text;
    int textSize = defaultTextSize;
    Gid gid = 0; ///< Of a tile object.
    Flips flips;
    Vertex origin; ///< The point of a tile object that its tileset's `objectAnchor` names.
    Vertex size;   ///< As the file has it.
    bool isVisible = true;
    Properties properties;
};

struct ImageSource {
    std::string referrer; ///< The file that names it.
    std::string path;
    Bytes embedded;
    std::optional<Rgb> key; ///< The colour that is not drawn.
};

struct TileDetails {
    std::string type;
    Properties properties;
    double probability = 1;
    std::vector<AnimationFrame> animation;
    std::vector<MapObject> shapes;
    std::optional<ImageSource> image; ///< In a collection.
    PixelRect part;                   ///< Of `image`; empty for all of it.
};

/// Colours from 1, clockwise from the top edge as in Neighbours.
using WangId = std::array<int, 8>;

struct WangSet {
    std::vector<std::string> colours;
    std::vector<std::pair<int, WangId>> tiles;
    Properties properties;
};

struct Tileset {
    Gid first = 1;
    std::string name;
    std::string file; ///< Empty if it is in the map.
    int columns = 0;
    PixelSize tileSize;
    int margin = 0;
    int spacing = 0;
    PixelPos offset;
    bool scalesToGrid = false;
    bool keepsAspect = false;
    Vertex objectAnchor{0, 1}; ///< As fractions of a tile object's size.
    std::optional<ImageSource> sheet;
    std::map<int, TileDetails> tiles;
    std::vector<WangSet> wangSets;
    std::optional<FileError> failure; ///< Why it could not be read.
    Properties properties;
};

struct MapLayer {
    Layer layer; ///< Its settings. Tiled's "not visible" is `hidden`.
    Properties properties;
    bool isVisible = true; ///< With all the groups that hold it.
    CellPos corner;
    Grid cells; ///< Their tile numbers are indices into `gids`.
    std::vector<Gid> gids;
    std::optional<ImageSource> image;
};

struct Map {
    std::string file;
    PixelSize grid;
    CellRect bounds; ///< For an infinite map, of the 16 x 16 blocks that hold tiles.
    TileOrder order = TileOrder::RightDown;
    bool isOurs = false; ///< It has the signature of our own exports.
    std::optional<Rgb> background;
    Properties properties;
    std::vector<Tileset> tilesets; ///< In order of `first`.
    std::vector<MapLayer> layers;  ///< A group comes after what it holds.
    std::vector<MapObject> objects;

    /// Null for a number before the first tileset.
    const Tileset* tilesetOf(Gid gid) const {
        const auto after = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::first);
        return after == tilesets.begin() ? nullptr : &after[-1];
    }

    /// Null if the tileset has no entry for the tile.
    const TileDetails* detailsOf(Gid gid) const {
        const Tileset* tileset = tilesetOf(gid);
        if (!tileset)
            return nullptr;
        const auto found = tileset->tiles.find(gid - tileset->first);
        return found == tileset->tiles.end() ? nullptr : &found->second;
    }
};

} // namespace scrollwork::tmx
