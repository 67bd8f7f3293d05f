#include "core/formats/project/spellings.h"
#include "core/formats/tmx/layer_data.h"
#include "core/formats/tmx/vocabulary.h"
#include "core/model/block_lattice.h"
#include "core/targets/tmx/files.h"
#include "core/targets/tmx/xml.h"

namespace scrollwork::tmx {
namespace {

class MapWriter {
public:
    MapWriter(const Project& project, const Level& level, const Stems& stems)
        : m_project(project), m_level(level), m_stems(stems) {}

    Bytes write() && {
        m_map = addElement(m_document, "map",
                           {{"version", "1.8"},
                            {"orientation", "orthogonal"},
                            {"renderorder", "right-down"},
                            {"width", m_level.size().width},
                            {"height", m_level.size().height},
                            {"tilewidth", m_project.tileSize},
                            {"tileheight", m_project.tileSize},
                            {"infinite", 0}});
        addSettings();
        Gid next = 1;
        for (const Layer& layer : m_level.layers)
            if (m_firsts.try_emplace(layer.library, next).second) {
                addElement(m_map, "tileset",
                           {{"firstgid", next}, {"source", m_stems.ofLibrary(layer.library) + ".tsx"}});
                next += std::max(1, m_project.libraries[layer.library].sheetSize().area());
            }
        if (m_level.backdrop)
            addBackdrop(next);
        for (const int index : m_level.drawingOrder())
            addLayer(index);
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

    pugi::xml_node addTileLayer(const std::string& name) {
        return addElement(m_map, "layer",
                          {{"id", m_nextLayer++},
                           {"name", name},
                           {"width", m_level.size().width},
                           {"height", m_level.size().height}});
    }

    /// Whether the layer is fully opaque, wherever the camera is.
    bool coversAll(const Layer& layer) const {
        if (layer.depth == Depth::Unseen || layer.parallax.any())
            return false;
        const Library& library = m_project.libraries[layer.library];
        std::vector<char> opaque(maxTiles + 1);
        for (int number = 0; number < library.tileCount(); ++number) {
            const Tile& tile = library.tiles[number];
            opaque[number + 1] =
                tile.animation.empty() &&
                (!library.transparent || std::ranges::count(tile.pixels->pixels(), *library.transparent) == 0);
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
            Value(shownColours(m_project, m_level)[*m_level.backdrop]).text.c_str();
        addNumber(m_map, key::backdrop, *m_level.backdrop);
        if (std::ranges::any_of(m_level.layers, [this](const Layer& layer) { return coversAll(layer); }))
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
        pugi::xml_node layer = addTileLayer("Backdrop");
        layer.append_attribute("locked") = 1;
        addFlag(layer, key::backdrop, true);
        writeLayerData(layer, Grid(m_level.size(), Cell(0)), first, 1);
    }

    void addLayer(int index) {
        const Layer& layer = m_level.layers[index];
        pugi::xml_node node = addTileLayer(layer.name);
        if (layer.depth == Depth::Unseen)
            node.append_attribute("visible") = 0;
        if (layer.locked)
            node.append_attribute("locked") = 1;
        if (layer.parallax.any()) {
            node.append_attribute("parallaxx") = Value::ofPercent(layer.parallax.across).text.c_str();
            node.append_attribute("parallaxy") = Value::ofPercent(layer.parallax.down).text.c_str();
        }
        addText(node, key::depth, codec::depthNames[int(layer.depth)]);
        addNumber(node, key::order, index);
        addNumber(node, key::tileset, m_firsts[layer.library]);
        addFlag(node, key::hidden, layer.hidden);
        writeLayerData(node, layer.cells, m_firsts[layer.library], m_project.libraries[layer.library].tileCount());
    }

    /// Object layers are hidden, or Tiled's pictures would have their outlines.
    pugi::xml_node addObject(const char* layer, std::string_view type, PixelRect bounds, const std::string& name = {}) {
        pugi::xml_node group = m_map.find_child_by_attribute("objectgroup", "name", layer);
        if (!group)
            group = addElement(m_map, "objectgroup", {{"id", m_nextLayer++}, {"name", layer}, {"visible", 0}});
        return addElement(group, "object",
                          {{"id", m_nextObject++},
                           {"name", name},
                           {"type", type},
                           {"x", bounds.x},
                           {"y", bounds.y},
                           {"width", bounds.width},
                           {"height", bounds.height}});
    }

    static void addDestination(pugi::xml_node node, PixelPos to) {
        addNumber(node, key::toX, to.x);
        addNumber(node, key::toY, to.y);
    }

    void addObjects() {
        for (const Object& object : m_level.objects) {
            const MarkerLabel label =
                object.kind == ObjectKind::Marker ? MarkerLabel::of(object.name) : MarkerLabel{object.name};
            const std::string_view type =
                label.type.empty() ? codec::objectNames[int(object.kind)] : std::string_view(label.type);
            const pugi::xml_node node = addObject("Objects", type, object.bounds, label.name);
            addFlag(node, key::marker, !label.type.empty());
            addFlag(node, key::facesLeft, object.facesLeft);
            if (object.toLevel)
                addNumber(node, key::toLevel, object.toLevel.value);
            if (object.toLevel != m_level.id && m_project.levels.find(object.toLevel))
                addProperty(node, key::toMap, "file", m_stems.ofLevel(object.toLevel) + ".tmx");
            if (object.kind == ObjectKind::Warp || object.to != PixelPos())
                addDestination(node, object.to);
            if (object.event != 0)
                addNumber(node, key::event, object.event);
        }
    }

    PixelRect boundsOf(BlockPos block) const { return BlockLattice(m_level.rooms, m_project.screen).pixelsOf(block); }

    void addRooms() {
        for (const HalfScreen& half : m_level.rooms.blocks) {
            const pugi::xml_node node = addObject("Rooms", halfScreenType, boundsOf(half.at));
            for (int side = 0; side < 4; ++side)
                addFlag(node, key::locks[side], half.locks & lockBit(Side(side)));
            if (half.event != 0)
                addNumber(node, key::event, half.event);
        }
    }

    void addEvents() {
        for (const EventAction& action : m_level.events) {
            const pugi::xml_node node =
                addObject("Events", codec::actionNames[int(action.kind)], boundsOf(action.block));
            addNumber(node, key::event, action.event);
            addText(node, key::side, codec::sideNames[int(action.side)]);
            addDestination(node, action.to);
            addNumber(node, key::hold, action.holdFrames);
        }
    }

    const Project& m_project;
    const Level& m_level;
    const Stems& m_stems;
    pugi::xml_document m_document;
    pugi::xml_node m_map;
    std::map<LibraryId, Gid> m_firsts;
    int m_nextLayer = 1;
    int m_nextObject = 1;
};

} // namespace

Bytes encodeMap(const Project& project, const Level& level, const Stems& stems) {
    return MapWriter(project, level, stems).write();
}

} // namespace scrollwork::tmx
