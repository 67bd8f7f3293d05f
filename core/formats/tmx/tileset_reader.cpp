#include "core/formats/tmx/layer_data.h"
#include "core/formats/tmx/readers.h"

#include <cstdlib>

namespace scrollwork::tmx {
namespace {

constexpr int maxTileSide = 1 << 14;

TileDetails readTile(const Document& document, pugi::xml_node node) {
    TileDetails tile{.type = typeOf(node),
                     .properties = propertiesOf(node),
                     .probability = document.real(node, "probability", 1),
                     .image = readImage(document, node),
                     .part = {document.integer(node, "x"), document.integer(node, "y"), document.integer(node, "width"),
                              document.integer(node, "height")}};
    for (const pugi::xml_node frame : node.child("animation").children("frame"))
        tile.animation.push_back(
            {document.integer(frame, "tileid", 0, 0, maxGid), document.integer(frame, "duration", 0, 0, 1 << 24)});
    for (const pugi::xml_node shape : node.child("objectgroup").children("object"))
        tile.shapes.push_back(readObject(document, shape));
    return tile;
}

/// Before Tiled 1.5, XML had a hexadecimal digit for each place, and corner and edge colours were numbered separately.
WangSet readWangSet(const Document& document, pugi::xml_node node) {
    WangSet set{.properties = propertiesOf(node)};
    int edgeColours = 0;
    for (const std::string_view kind : {"wangcolor", "wangedgecolor", "wangcornercolor"})
        for (const pugi::xml_node colour : node.children(kind.data())) {
            const std::string name = textOf(colour, "name");
            set.colours.push_back(name.empty() ? textOf(node, "name") : name);
            edgeColours += kind == "wangedgecolor";
        }
    for (const pugi::xml_node tile : node.children("wangtile")) {
        const std::string text = textOf(tile, "wangid");
        std::vector<double> places = numbersIn(text);
        places.resize(8);
        WangId id{};
        for (int place = 0; place < 8; ++place) {
            id[place] = text.starts_with("0x") ? int(std::strtoul(text.c_str(), nullptr, 16) >> 4 * place & 15)
                                               : int(places[place]);
            id[place] += id[place] != 0 && place % 2 == 1 ? edgeColours : 0;
        }
        if (!tile.attribute("hflip").as_bool() && !tile.attribute("vflip").as_bool() &&
            !tile.attribute("dflip").as_bool())
            set.tiles.emplace_back(document.integer(tile, "tileid", 0, 0, maxGid), id);
    }
    return set;
}

/// A tile lists the terrains of its corners by rows, counting from 0, with nothing or -1 for none.
WangSet readOldTerrains(const Document& document, pugi::xml_node tileset) {
    WangSet set;
    for (const pugi::xml_node terrain : tileset.child("terraintypes").children("terrain"))
        set.colours.push_back(textOf(terrain, "name"));
    for (const pugi::xml_node tile : tileset.children("tile")) {
        if (!tile.attribute("terrain"))
            continue;
        std::istringstream corners(textOf(tile, "terrain"));
        WangId id{};
        for (const int place : {7, 1, 5, 3})
            if (std::string corner; std::getline(corners, corner, ','))
                for (const double terrain : numbersIn(corner))
                    id[place] = int(terrain) + 1;
        set.tiles.emplace_back(document.integer(tile, "id"), id);
    }
    return set;
}

Vertex anchorOf(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const double across = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
    const double down = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5;
    return {across, down};
}

} // namespace

std::optional<ImageSource> readImage(const Document& document, pugi::xml_node owner) {
    const pugi::xml_node node = owner.child("image");
    ImageSource image{document.name(), textOf(node, "source"), fromBase64(node.child_value("data"))};
    if (const std::optional<Pixel> key = document.colour(node, "trans"))
        image.key = channelsOf(*key);
    return image.path.empty() && image.embedded.empty() ? std::nullopt : std::optional(std::move(image));
}

Tileset readTileset(const Document& document, pugi::xml_node node) {
    const pugi::xml_node offset = node.child("tileoffset");
    Tileset tileset{.name = textOf(node, "name"),
                    .columns = node.attribute("columns").as_int(),
                    .margin = document.integer(node, "margin", 0, 0),
                    .spacing = document.integer(node, "spacing", 0, 0),
                    .offset = {document.integer(offset, "x"), document.integer(offset, "y")},
                    .scalesToGrid = textOf(node, "tilerendersize") == "grid",
                    .keepsAspect = textOf(node, "fillmode") == "preserve-aspect-fit",
                    .objectAnchor = anchorOf(textOf(node, "objectalignment")),
                    .sheet = readImage(document, node),
                    .properties = propertiesOf(node)};
    const int least = tileset.sheet ? 1 : 0;
    tileset.tileSize = {document.integer(node, "tilewidth", 0, least, maxTileSide),
                        document.integer(node, "tileheight", 0, least, maxTileSide)};
    for (const pugi::xml_node tile : node.children("tile"))
        tileset.tiles[document.integer(tile, "id", 0, 0, maxGid)] = readTile(document, tile);
    for (const pugi::xml_node set : node.child("wangsets").children("wangset"))
        tileset.wangSets.push_back(readWangSet(document, set));
    if (node.child("terraintypes"))
        tileset.wangSets.push_back(readOldTerrains(document, node));
    return tileset;
}

} // namespace scrollwork::tmx
