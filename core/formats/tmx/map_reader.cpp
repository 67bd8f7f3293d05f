#include "core/formats/json_outline.h"
#include "core/formats/tmx/layer_data.h"
#include "core/formats/tmx/readers.h"
#include "core/formats/tmx/vocabulary.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

constexpr int maxGridSide = 2048;
constexpr std::size_t maxMapLayers = 1024;
constexpr std::size_t maxTilesets = 1024;
constexpr std::int64_t maxMapCells = std::int64_t(8) * maxLevelSide * maxLevelSide;

/// Tiled sizes an infinite map by the blocks of this side that hold tiles, however the file is chunked.
constexpr int blockSide = 16;

CellRect filledBlocks(const TileLayer& layer) {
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
        m_map.drawsLeftwards = textOf(root, "renderorder").starts_with("left");
        m_map.drawsUpwards = textOf(root, "renderorder").ends_with("up");
        if (const std::optional<Rgba> colour = m_document.colour(root, "backgroundcolor"); colour && colour->alpha > 0)
            m_map.background = colour->rgb();
        m_map.properties = propertiesOf(root);
        m_map.isOurs = m_map.properties.contains(key::signature);

        for (const pugi::xml_node node : root.children("tileset"))
            addTileset(node);
        std::ranges::stable_sort(m_map.tilesets, {}, &Tileset::first);
        addLayers(root, {}, 0);
        for (std::size_t index = 0; index < m_tileLayers.size(); ++index) {
            m_progress.report(std::int64_t(index), 2 * std::ssize(m_tileLayers));
            readLayerData(m_document, m_tileLayers[index], m_map.layers[index]);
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
        Tileset tileset;

        explicit Template(NamedBuffer file) : document(std::move(file), "template") {}
    };

    Tileset tilesetAt(const Document& document, pugi::xml_node node) const {
        if (!node.attribute("source"))
            return readTileset(document, node);
        const Document external(m_sources.fetch(document.name(), textOf(node, "source")), "tileset");
        return readTileset(external, external.root());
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

    LayerStyle layerStyleOf(pugi::xml_node node, LayerStyle style) const {
        const auto bounded = [](double value) {
            return std::clamp<double>(value, -maxPixelCoordinate, maxPixelCoordinate);
        };
        style.visible &= node.attribute("visible").as_bool(true);
        style.locked |= node.attribute("locked").as_bool();
        style.offset = {bounded(style.offset.x + m_document.real(node, "offsetx")),
                        bounded(style.offset.y + m_document.real(node, "offsety"))};
        style.parallax = {bounded(style.parallax.x * m_document.real(node, "parallaxx", 1)),
                          bounded(style.parallax.y * m_document.real(node, "parallaxy", 1))};
        style.tint = multiplied(style.tint, m_document.colour(node, "tintcolor").value_or(untinted));
        style.tint.alpha =
            std::uint8_t(std::lround(style.tint.alpha * std::clamp(m_document.real(node, "opacity", 1), 0., 1.)));
        return style;
    }

    void addLayers(pugi::xml_node parent, const LayerStyle& outer, int depth) {
        if (depth > maxNesting)
            m_document.fail(parent, Words::tr("groups are nested more than %1 deep").with(maxNesting));
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view kind = node.name();
            if (kind != "group" && kind != "layer" && kind != "objectgroup" && kind != "imagelayer")
                continue;
            const LayerStyle style = layerStyleOf(node, outer);
            const std::string name = textOf(node, "name");
            if (const std::string mode = textOf(node, "mode"); !mode.empty() && mode != "normal")
                m_notes.add(QT_TRANSLATE_NOOP("Words", "blend modes are left out"), name);
            if (kind != "layer")
                for (const auto& property : propertiesOf(node))
                    m_notes.add(propertiesLeftOut, property.first);
            if (kind == "group") {
                m_notes.add(QT_TRANSLATE_NOOP("Words", "groups are replaced by their layers"), name);
                addLayers(node, style, depth + 1);
                continue;
            }
            const PixelPos offset{int(std::lround(style.offset.x)), int(std::lround(style.offset.y))};
            m_map.offsets = PixelRect::fromEdges(
                std::min(m_map.offsets.x, offset.x), std::min(m_map.offsets.y, offset.y),
                std::max(m_map.offsets.right(), offset.x), std::max(m_map.offsets.bottom(), offset.y));
            if (kind == "layer")
                addTileLayer(node, style);
            else if (kind == "imagelayer")
                m_notes.add(QT_TRANSLATE_NOOP("Words", "image layers are left out"), name);
            addObjects(node, style);
        }
    }

    void addTileLayer(pugi::xml_node node, const LayerStyle& style) {
        Properties properties = propertiesOf(node);
        if (m_map.isOurs && properties.contains(key::backdrop))
            return;
        m_cells += declaredCells(m_document, node).size().area();
        if (m_cells > maxMapCells || m_tileLayers.size() == maxMapLayers)
            m_document.fail(node,
                            Words::tr("the limits are %1 layers and %2 cells in all").with(maxMapLayers, maxMapCells));
        m_tileLayers.push_back(node);
        m_map.layers.push_back({textOf(node, "name"), style, std::move(properties)});
    }

    /// Null if it cannot be read.
    const Template* templateAt(const std::string& path) {
        const auto [entry, isNew] = m_templates.try_emplace(path);
        try {
            if (isNew) {
                entry->second = std::make_unique<Template>(m_sources.fetch(m_document.name(), path));
                const Document& document = entry->second->document;
                if (const pugi::xml_node tileset = document.root().child("tileset")) {
                    entry->second->tileset = tilesetAt(document, tileset);
                    entry->second->tileset.first = document.integer(tileset, "firstgid", 1, 1, maxGid);
                }
            }
        } catch (const FileError& error) {
            m_notes.add(Words::tr("objects lack what their template would give (%1)").with(error.what()));
        }
        return entry->second.get();
    }

    void addObjects(pugi::xml_node layer, const LayerStyle& style) {
        const auto objects = layer.children("object");
        // A level's file could hold no more.
        if (std::ssize(m_map.objects) + std::distance(objects.begin(), objects.end()) > maxJsonListLength)
            m_document.fail(m_document.root(), Words::tr("the map has more than %1 objects").with(maxJsonListLength));
        for (const pugi::xml_node object : objects)
            addObject(object, style, textOf(layer, "name"));
    }

    void addObject(pugi::xml_node node, const LayerStyle& style, const std::string& layer) {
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
        const Gid gid = Gid(stored & maxGid);
        const Tileset* tileset = gid != 0 && model && !hasOwnTile ? &model->tileset : m_map.tilesetOf(gid);
        MapObject object = tileset
                               ? readObject(m_document, node, style.offset, tileset->objectAnchor, tileset->tileSize)
                               : readObject(m_document, node, style.offset);
        object.layer = layer;
        object.isTile = tileset != nullptr;
        object.mirrored = flipsOfStored(stored).horizontal;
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
    std::vector<pugi::xml_node> m_tileLayers; ///< Their cells are read once all are known to be within the limits.
    std::int64_t m_cells = 0;
    std::map<std::string, std::unique_ptr<Template>> m_templates;
};

} // namespace

Map readMap(NamedBuffer file, const Sources& sources, Notes& notes, Progress& progress) {
    return MapReader(std::move(file), sources, notes, progress).read();
}

} // namespace scrollwork::tmx
