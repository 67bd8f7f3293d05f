#include "core/formats/project/spellings.h"
#include "core/formats/tmx/layer_data.h"
#include "core/formats/tmx/vocabulary.h"
#include "core/model/block_lattice.h"
#include "core/model/layer_looks.h"
#include "core/targets/tmx/files.h"
#include "core/targets/tmx/object_elements.h"
#include "core/targets/tmx/xml.h"

#include <iomanip>

namespace scrollwork::tmx {
namespace {

class MapWriter {
public:
    MapWriter(const Project& project, const Level& level, const Stems& stems)
        : m_project(project), m_level(level), m_stems(stems), m_properties(project, &level) {}

    Bytes write() && {
        m_map = addElement(m_document, "map",
                           {{"version", "1.8"},
                            {"orientation", "orthogonal"},
                            {"renderorder", codec::tileOrderNames[int(m_level.tileOrder)]},
                            {"width", m_level.size().width},
                            {"height", m_level.size().height},
                            {"tilewidth", m_project.tileSize},
                            {"tileheight", m_project.tileSize},
                            {"infinite", 0}});
        addSettings();
        m_properties.write(m_map, m_level.properties);
        for (const Layer& layer : m_level.layers)
            if (layer.kind == LayerKind::Tiles)
                layer.forEachGrid([this](LibraryId id, const Grid&) { addTileset(id); });
        for (const Object& object : m_level.objects)
            if (const std::optional<ObjectTile>& picture = pictureOf(object, m_project.types))
                addTileset(picture->library);
        if (m_level.backdrop)
            addBackdrop(m_nextGid);
        addLayers(m_map, {});
        addObjects();
        addRooms();
        addEvents();
        m_map.append_attribute("nextlayerid") = m_nextLayer;
        m_map.append_attribute("nextobjectid") = m_nextObject;
        return bytesOf(m_document);
    }

private:
    void addSettings() {
        const Rules& rules = m_project.rules;
        addNumber(m_map, key::signature, 1);
        addText(m_map, key::levelName, m_level.name);
        addNumber(m_map, key::levelId, m_level.id.value);
        addNumber(m_map, key::screenWidth, m_project.screen.width);
        addNumber(m_map, key::screenHeight, m_project.screen.height);
        addNumber(m_map, key::roomsX, m_level.rooms.origin.x);
        addNumber(m_map, key::roomsY, m_level.rooms.origin.y);
        addText(m_map, key::rules, codec::ruleSetNames[int(rules.set)]);
        addText(m_map, key::camera, codec::cameraNames[int(rules.camera)]);
        addNumber(m_map, key::classicRate, rules.classicRate);
        for (std::size_t index = 0; index < std::size(ruleRanges); ++index)
            addNumber(m_map, codec::tuningNames[index], rules.*ruleRanges[index].field);
        for (int bit = firstFreeBit; bit < attributeBitCount; ++bit)
            if (const AttributeMeaning& meaning = (*m_project.attributes)[bit]; meaning != AttributeMeaning()) {
                addText(m_map, bitKey(bit) + ".name", meaning.name);
                addText(m_map, bitKey(bit) + ".behaviour", codec::behaviourNames[int(meaning.behaviour)]);
            }
    }

    void addTileset(LibraryId id) {
        if (!m_firsts.try_emplace(id, m_nextGid).second)
            return;
        addElement(m_map, "tileset", {{"firstgid", m_nextGid}, {"source", m_stems.ofLibrary(id) + ".tsx"}});
        m_nextGid += std::max(1, m_project.libraries[id].sheetSize().area());
    }

    pugi::xml_node addLayerElement(pugi::xml_node parent, LayerKind kind, const std::string& name) {
        pugi::xml_node node =
            addElement(parent, layerElements[int(kind)].data(), {{"id", m_nextLayer++}, {"name", name}});
        if (kind == LayerKind::Tiles) {
            node.append_attribute("width") = m_level.size().width;
            node.append_attribute("height") = m_level.size().height;
        }
        return node;
    }

    /// Whether the layer is fully opaque, wherever the camera is.
    bool coversAll(const Layer& layer, const LayerLook& look) const {
        const Library& library = m_project.libraries[layer.library];
        if (look.depth == Depth::Unseen || look.parallax.any() || look.offset != Vertex() || alphaOf(look.tint) < 255 ||
            !library.fitsGrid())
            return false;
        std::vector<char> opaque(maxTiles + 1);
        for (int number = 0; number < library.tileCount(); ++number) {
            const Tile& tile = library.tiles[number];
            opaque[number + 1] =
                tile.animation.empty() && (!library.transparent || !tile.pixels->contains(*library.transparent)) &&
                std::ranges::all_of(tile.pixels->colours(), [](Pixel colour) { return alphaOf(colour) == 255; });
        }
        std::vector<Cell> row(m_level.size().width);
        for (int y = 0; y < m_level.size().height; ++y) {
            layer.cells.readRow({0, y}, row);
            if (!std::ranges::all_of(row, [&](Cell cell) { return opaque[cell.tile() + 1]; }))
                return false;
        }
        return true;
    }

    /// Tiled's pictures and many engines ignore a map's background colour, so a layer shows it too.
    void addBackdrop(Gid first) {
        m_map.append_attribute("backgroundcolor") =
            XmlValue(shownColours(m_project, m_level)[*m_level.backdrop]).text.c_str();
        addNumber(m_map, key::backdrop, *m_level.backdrop);
        for (int index = 0; index < m_level.layerCount(); ++index)
            if (coversAll(m_level.layers[index], m_looks[index]))
                return;
        const int side = m_project.tileSize;
        const pugi::xml_node tileset = addElement(m_map, "tileset",
                                                  {{"firstgid", first},
                                                   {"name", "Backdrop"},
                                                   {"tilewidth", side},
                                                   {"tileheight", side},
                                                   {"tilecount", 1},
                                                   {"columns", 1}});
        addFlag(tileset, key::backdrop, true);
        addElement(tileset, "image", {{"source", m_stems.ofBackdrop() + ".png"}, {"width", side}, {"height", side}});
        pugi::xml_node layer = addLayerElement(m_map, LayerKind::Tiles, "Backdrop");
        layer.append_attribute("locked") = 1;
        addFlag(layer, key::backdrop, true);
        writeLayerData(layer, {{Grid(m_level.size(), Cell(0)), first, 1}});
    }

    /// In the order of drawing, unless groups hold the layers in their own.
    void addLayers(pugi::xml_node parent, LayerId group) {
        std::vector<int> order = m_level.drawingOrder();
        if (std::ranges::count(m_level.layers, LayerKind::Group, &Layer::kind) > 0)
            std::ranges::sort(order);
        for (const int index : order)
            if (m_level.layers[index].parent == group)
                addLayer(parent, index);
    }

    static void addStyle(pugi::xml_node node, const LayerStyle& style) {
        if (style.opacity != LayerStyle().opacity)
            node.append_attribute("opacity") = XmlValue::ofPercent(style.opacity).text.c_str();
        if (style.tint != opaqueWhite)
            node.append_attribute("tintcolor") =
                concat('#', std::hex, std::setfill('0'), std::setw(8), style.tint).c_str();
        if (style.offset != Vertex()) {
            node.append_attribute("offsetx") = XmlValue::ofReal(style.offset.x).text.c_str();
            node.append_attribute("offsety") = XmlValue::ofReal(style.offset.y).text.c_str();
        }
    }

    void addTiles(pugi::xml_node node, const Layer& layer) {
        addNumber(node, key::tileset, m_firsts[layer.library]);
        std::vector<NumberedCells> grids;
        layer.forEachGrid([&](LibraryId id, const Grid& cells) {
            grids.push_back({cells, m_firsts[id], m_project.libraries[id].tileCount()});
        });
        writeLayerData(node, grids);
    }

    void addImage(pugi::xml_node node, const Layer& layer) {
        const Tile* tile = m_project.libraries[layer.library].tileOf(Cell(layer.image->tile));
        if (!tile)
            return;
        if (layer.image->repeatsAcross)
            node.append_attribute("repeatx") = 1;
        if (layer.image->repeatsDown)
            node.append_attribute("repeaty") = 1;
        addElement(node, "image",
                   {{"source", m_stems.ofImage(layer) + ".png"},
                    {"width", tile->pixels->width()},
                    {"height", tile->pixels->height()}});
    }

    void addLayer(pugi::xml_node parent, int index) {
        const Layer& layer = m_level.layers[index];
        pugi::xml_node node = addLayerElement(parent, layer.kind, layer.name);
        LayerStyle style = layer.style;
        if (layer.image)
            style.offset = style.offset + Vertex::at(m_project.libraries[layer.library].offset);
        addStyle(node, style);
        if (layer.depth == Depth::Unseen)
            node.append_attribute("visible") = 0;
        if (layer.locked)
            node.append_attribute("locked") = 1;
        if (layer.parallax.any()) {
            node.append_attribute("parallaxx") = XmlValue::ofPercent(layer.parallax.across).text.c_str();
            node.append_attribute("parallaxy") = XmlValue::ofPercent(layer.parallax.down).text.c_str();
        }
        addText(node, key::depth, codec::depthNames[int(layer.depth)]);
        addNumber(node, key::order, index);
        addFlag(node, key::hidden, layer.hidden);
        if (layer.id)
            addNumber(node, key::uid, layer.id.value);
        if (layer.collision)
            addProperty(node, key::collides, "bool", *layer.collision ? "true" : "false");
        m_properties.write(node, layer.properties);

        if (layer.kind == LayerKind::Tiles) {
            addTiles(node, layer);
        } else if (layer.kind == LayerKind::Objects) {
            node.append_attribute("draworder") = "index";
            m_objectLayers[layer.id] = node;
        } else if (layer.kind == LayerKind::Group && layer.id) {
            addLayers(node, layer.id);
        } else if (layer.image) {
            addImage(node, layer);
        }
    }

    /// For what is in none of the level's layers. It is hidden, or Tiled's pictures would have its outlines.
    pugi::xml_node extraLayer(const char* name) {
        pugi::xml_node& group = m_extraLayers[name];
        if (!group)
            group = addElement(m_map, "objectgroup",
                               {{"id", m_nextLayer++}, {"name", name}, {"visible", 0}, {"draworder", "index"}});
        return group;
    }

    void addLook(pugi::xml_node node, const Object& object) {
        Shape shape = object.geometry();
        if (const int layer = m_level.layerIndexOf(object.layer); layer >= 0) {
            shape.box.x -= m_looks[layer].offset.x;
            shape.box.y -= m_looks[layer].offset.y;
        }
        if (const std::optional<ObjectTile>& picture = pictureOf(object, m_project.types);
            picture && !picture->cell.empty() && !hasPoints(shape.kind) && shape.kind != ShapeKind::Point) {
            Flips flips = picture->cell.flips();
            // Tiled would stretch a transposed picture before it transposes it, so a quarter turn stands in.
            if (flips.diagonal) {
                const Vertex corner = shape.toLevel({shape.box.width, 0});
                shape = {shape.kind, {corner.x, corner.y, shape.box.height, shape.box.width}, shape.rotation + 90};
                flips = {.horizontal = flips.vertical, .vertical = !flips.horizontal};
            }
            // Tiled places a tile object by its bottom-left corner.
            const Vertex foot = shape.toLevel({0, shape.box.height});
            shape = {ShapeKind::Tile, {foot.x, foot.y, shape.box.width, shape.box.height}, shape.rotation};
            node.append_attribute("gid") = storedGid(m_firsts[picture->library] + picture->cell.tile(), flips);
        }
        addShape(node, shape);
        if (object.hidesPicture)
            node.append_attribute("visible") = 0;
        if (shape.kind == ShapeKind::Text)
            addElement(node, "text", {{"pixelsize", object.textSize}, {"wrap", 1}}).text() =
                XmlValue(object.text).text.c_str();
    }

    pugi::xml_node addObject(pugi::xml_node group, std::string_view type, const std::string& name = {}) {
        return addElement(group, "object", {{"id", m_nextObject++}, {"name", name}, {"type", type}});
    }

    pugi::xml_node addBlock(const char* layer, std::string_view type, BlockPos block) {
        const pugi::xml_node node = addObject(extraLayer(layer), type);
        addShape(node, {.box = Box::of(BlockLattice(m_level.rooms, m_project.screen).pixelsOf(block))});
        return node;
    }

    static void addDestination(pugi::xml_node node, PixelPos to) {
        addNumber(node, key::toX, to.x);
        addNumber(node, key::toY, to.y);
    }

    void addObjects() {
        for (const Object& object : m_level.objects) {
            const MarkerLabel label = object.type ? MarkerLabel{object.name, m_project.types.of(object).name}
                                      : object.kind == ObjectKind::Marker ? MarkerLabel::of(object.name)
                                                                          : MarkerLabel{object.name};
            const std::string_view type =
                label.type.empty() ? codec::objectNames[int(object.kind)] : std::string_view(label.type);
            const auto layer = m_objectLayers.find(object.layer);
            const pugi::xml_node node =
                addObject(object.layer && layer != m_objectLayers.end() ? layer->second : extraLayer("Objects"), type,
                          label.name);
            addFlag(node, key::marker, !object.type && !label.type.empty());
            if (object.type)
                addText(node, key::actsAs, codec::objectNames[int(object.kind)]);
            if (object.facesLeft || (object.tile && object.tile->cell.flips().any()) || wordOf(type) == "walkerleft")
                addProperty(node, key::facesLeft, "bool", object.facesLeft ? "true" : "false");
            if (object.toLevel)
                addNumber(node, key::toLevel, object.toLevel.value);
            if (object.toLevel != m_level.id && m_project.levels.find(object.toLevel))
                addProperty(node, key::toMap, "file", m_stems.ofLevel(object.toLevel) + ".tmx");
            if (object.kind == ObjectKind::Warp || object.to != PixelPos())
                addDestination(node, object.to);
            if (object.event != 0)
                addNumber(node, key::event, object.event);
            m_properties.write(node, object);
            addLook(node, object);
        }
    }

    void addRooms() {
        for (const HalfScreen& half : m_level.rooms.blocks) {
            const pugi::xml_node node = addBlock("Rooms", halfScreenType, half.at);
            for (int side = 0; side < 4; ++side)
                addFlag(node, key::locks[side], half.locks & lockBit(Side(side)));
            if (half.event != 0)
                addNumber(node, key::event, half.event);
        }
    }

    void addEvents() {
        for (const EventAction& action : m_level.events) {
            const pugi::xml_node node = addBlock("Events", codec::actionNames[int(action.kind)], action.block);
            addNumber(node, key::event, action.event);
            addText(node, key::side, codec::sideNames[int(action.side)]);
            addDestination(node, action.to);
            addNumber(node, key::hold, action.holdFrames);
        }
    }

    const Project& m_project;
    const Level& m_level;
    const Stems& m_stems;
    PropertyWriter m_properties;
    const std::vector<LayerLook> m_looks = layerLooks(m_level);
    pugi::xml_document m_document;
    pugi::xml_node m_map;
    std::map<LibraryId, Gid> m_firsts;
    std::map<LayerId, pugi::xml_node> m_objectLayers;
    std::map<std::string, pugi::xml_node> m_extraLayers;
    Gid m_nextGid = 1;
    int m_nextLayer = 1;
    int m_nextObject = 1;
};

} // namespace

Bytes encodeMap(const Project& project, const Level& level, const Stems& stems) {
    return MapWriter(project, level, stems).write();
}

} // namespace scrollwork::tmx
