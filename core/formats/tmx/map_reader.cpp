#include "core/base/hash.h"
#include "core/formats/json_outline.h"
#include "core/formats/project/spellings.h"
#include "core/formats/tmx/layer_data.h"
#include "core/formats/tmx/readers.h"
#include "core/formats/tmx/vocabulary.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

constexpr int maxGridSide = 2048;
constexpr std::size_t maxTilesets = 1024;
constexpr std::int64_t maxMapCells = std::int64_t(8) * maxLevelSide * maxLevelSide;

/// Tiled sizes an infinite map by the blocks of this side that hold tiles, however the file is chunked.
constexpr int blockSide = 16;

CellRect filledBlocks(const MapLayer& layer) {
    CellRect filled;
    forEachPoint(chunksUnder(layer.cells.bounds()), [&](ChunkPos chunk) {
        if (!layer.cells.chunk(chunk).sharesWith(Grid::emptyChunk()))
            forEachPoint(cellsOf(chunk), [&](CellPos at) {
                if (!filled.contains(at + layer.corner) && !layer.cells.at(at).empty())
                    filled =
                        filled.united({floorDiv(at.x + layer.corner.x, blockSide) * blockSide,
                                       floorDiv(at.y + layer.corner.y, blockSide) * blockSide, blockSide, blockSide});
            });
    });
    return filled;
}

int percentOf(double factor, int most) {
    return int(std::lround(std::clamp<double>(factor * 100, -most, most)));
}

class MapReader {
public:
    MapReader(NamedBuffer file, const Sources& sources, Notes& notes, Progress& progress)
        : m_document(std::move(file), "map"), m_sources(sources), m_notes(notes), m_progress(progress) {}

    Map read() && {
        const pugi::xml_node root = m_document.root();
        if (const std::string kind = textOf(root, "orientation"); !kind.empty() && kind != "orthogonal")
            m_document.fail(root, Words::tr("this map is %1, and Scrollwork opens only orthogonal maps").with(kind));
        m_map.file = m_document.name();
        m_map.grid = {m_document.integer(root, "tilewidth", 0, 1, maxGridSide),
                      m_document.integer(root, "tileheight", 0, 1, maxGridSide)};
        const bool infinite = root.attribute("infinite").as_bool();
        if (!infinite)
            m_map.bounds = {0, 0, m_document.integer(root, "width", 0, 1, maxLevelSide),
                            m_document.integer(root, "height", 0, 1, maxLevelSide)};
        Properties order{{"", {textOf(root, "renderorder")}}};
        m_map.order = takeChoice(order, "", codec::tileOrderNames, TileOrder::RightDown);
        if (const std::optional<Pixel> colour = m_document.colour(root, "backgroundcolor");
            colour && alphaOf(*colour) > 0)
            m_map.background = channelsOf(*colour);
        m_map.properties = propertiesOf(root);
        m_map.isOurs = m_map.properties.contains(key::signature);

        for (const pugi::xml_node node : root.children("tileset"))
            addTileset(node);
        std::ranges::stable_sort(m_map.tilesets, {}, &Tileset::first);
        addLayers(root, {});
        for (const auto& [index, node] : m_tileLayers) {
            m_progress.report(index, 2 * std::ssize(m_map.layers));
            readLayerData(m_document, node, m_map.layers[index]);
            if (infinite)
                m_map.bounds = m_map.bounds.united(filledBlocks(m_map.layers[index]));
        }
        if (m_map.bounds.empty())
            m_map.bounds = {0, 0, blockSide, blockSide};
        return std::move(m_map);
    }

private:
    struct Template {
        Document document;
        Gid shift = 0; ///< From its gids to the map's.

        explicit Template(NamedBuffer file) : document(std::move(file), "template") {}
    };

    Tileset tilesetAt(const Document& document, pugi::xml_node node) const {
        if (!node.attribute("source"))
            return readTileset(document, node);
        const Document external(m_sources.fetch(document.name(), textOf(node, "source")), "tileset");
        Tileset tileset = readTileset(external, external.root());
        tileset.file = external.name();
        return tileset;
    }

    void addTileset(pugi::xml_node node) {
        if (m_map.tilesets.size() == maxTilesets)
            m_document.fail(m_document.root(), Words::tr("the map has more than %1 tilesets").with(maxTilesets));
        Tileset tileset;
        try {
            tileset = tilesetAt(m_document, node);
        } catch (const FileError& error) {
            // It matters only if a layer turns out to use it.
            tileset.name = textOf(node, node.attribute("source") ? "source" : "name");
            tileset.failure = error;
        }
        tileset.first = m_document.integer(node, "firstgid", 1, 1, maxGid);
        m_map.tilesets.push_back(std::move(tileset));
    }

    /// What the groups around a layer come to.
    struct Surroundings {
        LayerId group;
        int depth = 0;
        bool isVisible = true;
        bool hasParallax = false;
        Vertex offset;
    };

    MapLayer readLayer(pugi::xml_node node, LayerKind kind, const Surroundings& outer) {
        const auto offset = [&](const char* key) {
            return m_document.real(node, key, 0, -maxLayerOffset, maxLayerOffset);
        };
        const auto speed = [&](const char* key) { return percentOf(m_document.real(node, key, 1), maxParallax); };
        MapLayer read{{.name = textOf(node, "name"),
                       .parallax = {speed("parallaxx"), speed("parallaxy")},
                       .hidden = !node.attribute("visible").as_bool(true),
                       .locked = node.attribute("locked").as_bool(),
                       .kind = kind,
                       .parent = outer.group,
                       .style = {std::max(0, percentOf(m_document.real(node, "opacity", 1), 100)),
                                 m_document.colour(node, "tintcolor").value_or(opaqueWhite),
                                 {offset("offsetx"), offset("offsety")}}},
                      propertiesOf(node)};
        Layer& layer = read.layer;
        read.isVisible = outer.isVisible && !layer.hidden;
        if (outer.hasParallax && kind == LayerKind::Tiles && !m_map.isOurs)
            layer.collision = false;
        if (const int stated = m_map.isOurs ? takeNumber(read.properties, key::uid, 0, firstUid, 1 << 30) : 0;
            stated != 0 && m_layerIds.insert(stated).second)
            layer.id = {stated};
        else if (kind == LayerKind::Group || kind == LayerKind::Objects)
            layer.id = {takeDerivedUid(Hash().addText(layer.name).value(), m_layerIds)};
        if (const std::string mode = textOf(node, "mode"); !mode.empty() && mode != "normal")
            m_notes.add(QT_TRANSLATE_NOOP("Words", "blend modes are left out"), layer.name);
        return read;
    }

    void addLayers(pugi::xml_node parent, const Surroundings& outer) {
        if (outer.depth > maxNesting)
            m_document.fail(parent, Words::tr("groups are nested more than %1 deep").with(maxNesting));
        for (const pugi::xml_node node : parent.children())
            if (const auto* element = std::ranges::find(layerElements, node.name()); element != std::end(layerElements))
                addLayer(node, readLayer(node, LayerKind(element - layerElements), outer), outer);
    }

    void addLayer(pugi::xml_node node, MapLayer read, const Surroundings& outer) {
        Layer& layer = read.layer;
        const Vertex offset = outer.offset + layer.style.offset;
        // Our export has layers of its own for the backdrop, and for what is in none of the level's.
        const bool isExtra =
            m_map.isOurs && (read.properties.contains(key::backdrop) ||
                             (layer.kind == LayerKind::Objects && !read.properties.contains(key::order)));
        if (layer.kind == LayerKind::Group) {
            addLayers(node,
                      {layer.id, outer.depth + 1, read.isVisible, outer.hasParallax || layer.parallax.any(), offset});
        } else if (layer.kind == LayerKind::Objects) {
            // The boxes of objects include the offset.
            addObjects(node, isExtra ? LayerId() : layer.id, offset);
            layer.style.offset = m_map.isOurs ? layer.style.offset : Vertex() - outer.offset;
        } else if (layer.kind == LayerKind::Image) {
            read.image = readImage(m_document, node);
            layer.image = {0, node.attribute("repeatx").as_bool(), node.attribute("repeaty").as_bool()};
        } else if (!isExtra) {
            m_cells += declaredCells(m_document, node).size().area();
            m_tileLayers[int(m_map.layers.size())] = node;
        }
        if (!isExtra)
            m_map.layers.push_back(std::move(read));
        if (m_cells > maxMapCells || m_map.layers.size() > maxLayers)
            m_document.fail(node,
                            Words::tr("the limits are %1 layers and %2 cells in all").with(maxLayers, maxMapCells));
    }

    /// The first gid of a template's tileset in the map, which gets the tileset if it lacks it.
    Gid firstGidOf(Tileset tileset) {
        constexpr Gid roomForTiles = 1 << 20;
        const auto known = std::ranges::find(m_map.tilesets, tileset.file, &Tileset::file);
        if (!tileset.file.empty() && known != m_map.tilesets.end())
            return known->first;
        tileset.first = m_map.tilesets.empty() ? 1 : std::min(maxGid, m_map.tilesets.back().first + roomForTiles);
        return m_map.tilesets.emplace_back(std::move(tileset)).first;
    }

    /// Null if it cannot be read.
    const Template* templateAt(const std::string& path) {
        const auto [entry, isNew] = m_templates.try_emplace(path);
        try {
            if (isNew) {
                entry->second = std::make_unique<Template>(m_sources.fetch(m_document.name(), path));
                const Document& document = entry->second->document;
                if (const pugi::xml_node tileset = document.root().child("tileset"))
                    entry->second->shift =
                        firstGidOf(tilesetAt(document, tileset)) - document.integer(tileset, "firstgid", 1, 1, maxGid);
            }
        } catch (const FileError& error) {
            m_notes.add(Words::tr("objects lack what their template would give (%1)").with(error.what()));
        }
        return entry->second.get();
    }

    void addObjects(pugi::xml_node layer, LayerId id, Vertex offset) {
        const auto objects = layer.children("object");
        // A level's file could hold no more.
        if (std::ssize(m_map.objects) + std::distance(objects.begin(), objects.end()) > maxJsonListLength)
            m_document.fail(m_document.root(), Words::tr("the map has more than %1 objects").with(maxJsonListLength));
        const std::size_t first = m_map.objects.size();
        for (const pugi::xml_node object : objects) {
            addObject(object, offset, textOf(layer, "name"));
            m_map.objects.back().layerId = id;
        }
        if (textOf(layer, "draworder") != "index")
            sortPictures(std::span(m_map.objects).subspan(first));
    }

    /// Tiled draws lower objects later, and a level draws its objects in order. The others keep their places.
    static void sortPictures(std::span<MapObject> objects) {
        std::vector<MapObject> pictures;
        std::ranges::copy_if(objects, std::back_inserter(pictures), &MapObject::gid);
        std::ranges::stable_sort(pictures, {}, [](const MapObject& object) { return object.origin.y; });
        auto next = pictures.begin();
        for (MapObject& object : objects)
            if (object.gid != 0)
                object = std::move(*next++);
    }

    void addObject(pugi::xml_node node, Vertex offset, const std::string& layer) {
        const Template* model = node.attribute("template") ? templateAt(textOf(node, "template")) : nullptr;
        const pugi::xml_node original = model ? model->document.root().child("object") : pugi::xml_node();
        const bool hasOwnTile = node.attribute("gid");
        for (const pugi::xml_attribute attribute : original.attributes())
            if (!node.attribute(attribute.name()))
                node.append_copy(attribute);
        for (const pugi::xml_node child : original.children())
            if (!node.child(child.name()))
                node.append_copy(child);

        const std::uint32_t stored = node.attribute("gid").as_uint();
        const Gid own = Gid(stored & maxGid);
        const Gid gid = own != 0 && model && !hasOwnTile ? own + model->shift : own;
        const Tileset* tileset = m_map.tilesetOf(gid);
        MapObject object = tileset ? readObject(m_document, node, offset, tileset->objectAnchor, tileset->tileSize)
                                   : readObject(m_document, node, offset);
        object.layer = layer;
        object.gid = tileset ? gid : 0;
        object.flips = flipsOfStored(stored);
        object.origin = offset + Vertex{m_document.real(node, "x"), m_document.real(node, "y")};
        object.size = {m_document.real(node, "width"), m_document.real(node, "height")};
        object.isVisible = node.attribute("visible").as_bool(true);
        object.properties.merge(propertiesOf(original));
        if (tileset && object.type.empty())
            if (const auto tile = tileset->tiles.find(gid - tileset->first); tile != tileset->tiles.end())
                object.type = tile->second.type;
        m_map.objects.push_back(std::move(object));
    }

    Document m_document;
    const Sources& m_sources;
    Notes& m_notes;
    Progress& m_progress;
    Map m_map;
    std::unordered_set<int> m_layerIds;
    std::map<int, pugi::xml_node> m_tileLayers; ///< Their cells are read once all are known to be within the limits.
    std::int64_t m_cells = 0;
    std::map<std::string, std::unique_ptr<Template>> m_templates;
};

} // namespace

Map readMap(NamedBuffer file, const Sources& sources, Notes& notes, Progress& progress) {
    return MapReader(std::move(file), sources, notes, progress).read();
}

} // namespace scrollwork::tmx
