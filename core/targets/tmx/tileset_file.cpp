#include "core/formats/png.h"
#include "core/formats/tmx/vocabulary.h"
#include "core/targets/tmx/files.h"
#include "core/targets/tmx/object_elements.h"
#include "core/targets/tmx/xml.h"

namespace scrollwork::tmx {
namespace {

/// With the file of its picture, if it has one of its own.
void addTile(pugi::xml_node tileset, const Project& project, const Library& library, int number,
             const std::string& file) {
    const Tile& tile = library.tiles[number];
    if (file.empty() && tile == Tile{.pixels = tile.pixels})
        return;
    pugi::xml_node node = addElement(tileset, "tile", {{"id", number}});
    if (tile.weight != defaultTileWeight)
        node.append_attribute("probability") = XmlValue::ofPercent(tile.weight).text.c_str();
    const bool solid = (tile.attributes & solidSides) == solidSides;
    addFlag(node, key::solid, solid);
    for (int bit = solid ? firstFreeBit : 0; bit < attributeBitCount; ++bit)
        addFlag(node, attributeKey(*project.attributes, bit), tile.attributes & attributeBit(bit));
    if (tile.leaves && *tile.leaves < library.tileCount())
        addNumber(node, key::leaves, *tile.leaves);
    PropertyWriter(project, nullptr).write(node, tile.properties);
    if (!file.empty())
        addElement(node, "image",
                   {{"source", file}, {"width", tile.pixels->width()}, {"height", tile.pixels->height()}});
    const pugi::xml_node shapes =
        tile.collision.empty() ? pugi::xml_node() : addElement(node, "objectgroup", {{"draworder", "index"}});
    for (int index = 0; index < std::ssize(tile.collision); ++index)
        addShape(addElement(shapes, "object", {{"id", index + 1}}), tile.collision[index]);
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

std::vector<NamedBuffer> encodeTileset(const Project& project, const Library& library, const Colours& colours,
                                       const std::string& stem) {
    PixelRect largest = library.tiles.empty() ? PixelRect{0, 0, project.tileSize, project.tileSize} : PixelRect();
    for (const Tile& tile : library.tiles)
        largest = largest.united(tile.pixels->bounds());
    const bool hasSheet =
        std::ranges::all_of(library.tiles, [&](const Tile& tile) { return tile.pixels->bounds() == largest; });
    const CellSize places = library.tiles.empty() ? CellSize{1, 1} : library.sheetSize();
    const int count = hasSheet ? places.area() : library.tileCount();

    pugi::xml_document document;
    const pugi::xml_node tileset = addElement(document, "tileset",
                                              {{"version", "1.8"},
                                               {"name", library.name},
                                               {"tilewidth", largest.width},
                                               {"tileheight", largest.height},
                                               {"tilecount", count},
                                               {"columns", places.width}});
    if (library.tileCount() != count)
        addNumber(tileset, key::tileCount, library.tileCount());
    // This tells an import not to work out attributes from the shapes.
    if (std::ranges::any_of(library.tiles, [](const Tile& tile) { return !tile.collision.empty(); }))
        addNumber(tileset, key::signature, 1);
    PropertyWriter(project, nullptr).write(tileset, library.properties);
    if (library.offset != PixelPos())
        addElement(tileset, "tileoffset", {{"x", library.offset.x}, {"y", library.offset.y}});

    std::vector<NamedBuffer> files;
    const auto addPicture = [&](const std::string& name, Image image) {
        return files
            .emplace_back(NamedBuffer{name + ".png", encodePng({std::move(image), colours, library.transparent})})
            .name;
    };
    if (hasSheet) {
        const PixelRect sheet{0, 0, places.width * largest.width, places.height * largest.height};
        const std::string file =
            addPicture(stem, sheetOf(library, project.tileSize).copied(sheet, library.transparent.value_or(0)));
        addElement(tileset, "image", {{"source", file}, {"width", sheet.width}, {"height", sheet.height}});
    }
    // A stem has no dot, so these names are no other file's.
    for (int number = 0; number < library.tileCount(); ++number)
        addTile(tileset, project, library, number,
                hasSheet ? "" : addPicture(concat(stem, '.', number), *library.tiles[number].pixels));
    const pugi::xml_node sets = library.terrains.empty() ? pugi::xml_node() : addElement(tileset, "wangsets");
    for (const Terrain& terrain : library.terrains)
        addTerrain(sets, terrain, library.tileCount());
    files.push_back({stem + ".tsx", bytesOf(document)});
    return files;
}

} // namespace scrollwork::tmx
