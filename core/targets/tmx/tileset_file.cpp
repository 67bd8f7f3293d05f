#include "core/formats/tmx/vocabulary.h"
#include "core/targets/tmx/files.h"
#include "core/targets/tmx/xml.h"

namespace scrollwork::tmx {
namespace {

void addTile(pugi::xml_node tileset, const Project& project, const Library& library, int number) {
    const Tile& tile = library.tiles[number];
    if (tile == Tile{.pixels = tile.pixels})
        return;
    pugi::xml_node node = addElement(tileset, "tile", {{"id", number}});
    if (tile.weight != defaultTileWeight)
        node.append_attribute("probability") = Value::ofPercent(tile.weight).text.c_str();
    const bool solid = (tile.attributes & solidSides) == solidSides;
    addFlag(node, key::solid, solid);
    for (int bit = solid ? firstFreeBit : 0; bit < attributeBitCount; ++bit)
        addFlag(node, attributeKey(*project.attributes, bit), tile.attributes & attributeBit(bit));
    if (tile.leaves && *tile.leaves < library.tileCount())
        addNumber(node, key::leaves, *tile.leaves);
    const pugi::xml_node animation = tile.animation.empty() ? pugi::xml_node() : addElement(node, "animation");
    for (const AnimationFrame& frame : tile.animation)
        if (frame.tile < library.tileCount())
            addElement(animation, "frame", {{"tileid", frame.tile}, {"duration", frame.milliseconds}});
}

/// A second colour stands for whatever is not the terrain, or a tile with no neighbours could not be listed.
void addTerrain(pugi::xml_node sets, const Terrain& terrain, int tileCount) {
    const pugi::xml_node set = addElement(sets, "wangset", {{"name", terrain.name}, {"type", "mixed"}, {"tile", -1}});
    addFlag(set, key::terrain, true);
    addElement(set, "wangcolor", {{"name", terrain.name}, {"color", "#40c040"}, {"tile", -1}, {"probability", 1}});
    addElement(set, "wangcolor", {{"name", "Outside"}, {"color", "#4080ff"}, {"tile", -1}, {"probability", 1}});
    for (const TerrainPiece& piece : terrain.pieces) {
        std::string id;
        for (int place = 0; place < 8; ++place)
            id += piece.neighbours >> place & 1 ? ",1" : ",2";
        if (piece.tile < tileCount)
            addElement(set, "wangtile", {{"tileid", piece.tile}, {"wangid", id.substr(1)}});
    }
}

} // namespace

Bytes encodeTileset(const Project& project, const Library& library, const std::string& stem) {
    const int side = project.tileSize;
    const CellSize sheet = library.tiles.empty() ? CellSize{1, 1} : library.sheetSize();
    pugi::xml_document document;
    const pugi::xml_node tileset = addElement(document, "tileset",
                                              {{"version", "1.8"},
                                               {"name", library.name},
                                               {"tilewidth", side},
                                               {"tileheight", side},
                                               {"tilecount", sheet.area()},
                                               {"columns", sheet.width}});
    if (library.tileCount() != sheet.area())
        addNumber(tileset, key::tileCount, library.tileCount());
    addElement(tileset, "image",
               {{"source", stem + ".png"}, {"width", sheet.width * side}, {"height", sheet.height * side}});
    for (int number = 0; number < library.tileCount(); ++number)
        addTile(tileset, project, library, number);
    const pugi::xml_node sets = library.terrains.empty() ? pugi::xml_node() : addElement(tileset, "wangsets");
    for (const Terrain& terrain : library.terrains)
        addTerrain(sets, terrain, library.tileCount());
    return bytesOf(document);
}

} // namespace scrollwork::tmx
