#include "core/levels/clipboard_content.h"

#include "core/levels/layers.h"
#include "core/library/copy_tiles.h"
#include "core/objects/transfer.h"
#include "core/paint/ink.h"
#include "core/paint/layer_painting.h"
#include "core/paint/stamps.h"

namespace scrollwork {
namespace {

constexpr int unmatched = -1;

/// For each of `wanted`, the level's layer to paste it into. Adds layers if needed and possible.
std::vector<int> matchLayers(Level& level, const std::vector<Layer>& wanted, int currentLayer) {
    std::vector<int> matched(wanted.size(), unmatched);
    const auto matchBy = [&](auto trait) {
        for (std::size_t index = 0; index < wanted.size(); ++index)
            for (int layer = 0; layer < level.layerCount() && matched[index] == unmatched; ++layer)
                if (level.layers[layer].kind == LayerKind::Tiles &&
                    level.layers[layer].*trait == wanted[index].*trait && std::ranges::count(matched, layer) == 0)
                    matched[index] = layer;
    };
    matchBy(&Layer::name);
    matchBy(&Layer::depth);

    const LibraryId library = level.layers[currentLayer].library;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (matched[index] != unmatched)
            continue;
        // Insert just above the previous pasted layer, to keep their order. In a full level the two share a layer.
        const int previous = index > 0 ? matched[index - 1] : unmatched;
        if (level.layerCount() == maxLayers) {
            matched[index] = std::max(previous, 0);
            continue;
        }
        Layer added = wanted[index];
        added.cells = Grid(level.size());
        added.extraCells.clear();
        added.library = library;
        added.parent = previous == unmatched ? LayerId() : level.layers[previous].parent;
        identifyLayers(level.layers);
        added.id = unusedUid<Layer>([&](LayerId id) { return level.layerIndexOf(id) >= 0; });
        level.layers.insert(level.layers.begin() + previous + 1, std::move(added));
        for (int& layer : matched)
            layer += layer > previous;
        matched[index] = previous + 1;
    }
    return matched;
}

/// References to objects that stay behind name their level, so that they hold wherever the copies go.
void addObjectCopies(ClipboardContent& content, const Project& project, const Level& level, const ObjectGroup& group) {
    const ObjectList objects = level.objects.identified();
    std::unordered_set<int> copied;
    for (const int index : group)
        copied.insert(objects[index].id.value);
    const auto bringLibrary = [&](ObjectTile tile) {
        if (!content.project.libraries.contains(tile.library)) {
            content.project.libraries.append(project.libraries[tile.library]);
            content.project.libraries.edit(tile.library).palette = level.palette;
        }
        return tile;
    };
    for (const int index : group) {
        Object object = objects[index];
        object.bounds = object.bounds.moved(PixelPos{} - cornerOf(content.origin, project.tileSize));
        object.toLevel = {};
        Object::forEachValue(object, [&](Value& value) {
            editReferences(value, [&](Reference& reference) {
                if (!reference.level && !copied.contains(reference.object.value))
                    reference.level = level.id;
            });
        });
        adoptObject(content.project, project, object, bringLibrary);
        content.project.levels.edit(0).objects.append(std::move(object));
    }
}

/// An object that has been cut from one level and pasted into another takes the references to it along.
void followMovedObjects(Project& project, LevelId from, LevelId to, std::span<const Object> pasted) {
    std::unordered_set<int> moved;
    for (const Object& object : pasted)
        moved.insert(object.id.value);
    if (const Level* source = project.levels.find(from))
        for (const Object& object : source->objects.identified())
            moved.erase(object.id.value);
    editAllReferences(project, [&](Reference& reference, LevelId holder) {
        if ((reference.level ? reference.level : holder) == from && moved.contains(reference.object.value))
            reference.level = to;
        if (reference.level == holder)
            reference.level = {};
    });
}

} // namespace

ClipboardContent copyToClipboardContent(const Project& project, const Block& block) {
    const Level& level = project.levels[block.level];
    ClipboardContent content{.project = {.target = project.target, .tileSize = project.tileSize},
                             .origin = block.region.bounds().corner()};
    content.project.palettes.append(project.palettes[level.palette]);

    Level part{.id = level.id, .name = level.name, .palette = level.palette};
    for (const int index : block.layers) {
        Layer& layer = part.layers.emplace_back(level.layers[index]);
        layer.parent = {};
        layer.forEachGrid([&](LibraryId, Grid& cells) { cells = stampFromGrid(cells, block.region); });
        layer.dropBlankGrids();
        layer.forEachGrid([&](LibraryId id, const Grid&) {
            if (content.project.libraries.find(id))
                return;
            Library library = project.libraries[id];
            library.palette = level.palette;
            content.project.libraries.append(std::move(library));
        });
    }
    content.project.levels.append(std::move(part));
    ObjectGroup group;
    for (int index = 0; index < std::ssize(level.objects); ++index)
        if (block.holds(level, level.objects[index], project.tileSize))
            group.push_back(index);
    addObjectCopies(content, project, level, group);
    return content;
}

ClipboardContent copyToClipboardContent(const Project& project, LevelId level, const ObjectGroup& group) {
    const Level& source = project.levels[level];
    const CellRect cells = cellsUnder(extentOf(source, group), project.tileSize).intersected(source.bounds());
    ClipboardContent content = copyToClipboardContent(
        project, {level, {source.backgroundLayer()}, Region(cells.empty() ? CellRect::at({}) : cells)});
    Layer& layer = content.project.levels.edit(0).layers[0];
    layer.cells = Grid(layer.cells.size());
    layer.extraCells.clear();
    addObjectCopies(content, project, source, group);
    return content;
}

Paste preparePaste(Project& project, LevelId level, int currentLayer, const ClipboardContent& content) {
    const Level& source = content.project.levels[0];
    std::vector<Layer> filled = source.layers;
    const bool single = filled.size() == 1;
    std::erase_if(filled, [](const Layer& layer) { return layer.isBlank(); });
    if (project.levels[level].layers[currentLayer].kind != LayerKind::Tiles)
        currentLayer = project.levels[level].backgroundLayer();
    const std::vector<int> layers =
        single ? std::vector{currentLayer} : matchLayers(project.levels.edit(level), filled, currentLayer);

    Paste paste{.objects = source.objects.all(), .size = source.size(), .source = source.id};
    const auto bring = [&](LibraryId preferred, LibraryId from, Grid& cells) {
        const BroughtTiles brought = bringTiles(
            project, level, preferred, {content.project.libraries[from], shownColours(content.project, source)},
            content.project.tileSize, cells);
        paste.lostTiles += brought.lost;
        return brought.library;
    };
    for (std::size_t index = 0; index < filled.size(); ++index)
        filled[index].forEachGrid([&](LibraryId from, Grid cells) {
            if (cells.isBlank())
                return;
            // What was not its layer's own library does not join this layer's either.
            const LibraryId own = project.levels[level].layers[layers[index]].library;
            const LibraryId library = bring(from == filled[index].library ? own : LibraryId(), from, cells);
            paste.layers.push_back({layers[index], std::move(cells), library});
        });
    const auto pictureIn = [&](ObjectTile tile) -> std::optional<ObjectTile> {
        const Library& theirs = content.project.libraries[tile.library];
        const Library* ours = project.libraries.find(tile.library);
        if (ours && ours->tileOf(tile.cell) && theirs.tileOf(tile.cell) &&
            *ours->tileOf(tile.cell) == *theirs.tileOf(tile.cell))
            return tile;
        Grid cells({1, 1}, tile.cell);
        const LibraryId library = bring(project.levels[level].layers[currentLayer].library, tile.library, cells);
        return cells.isBlank() ? std::nullopt : std::optional(ObjectTile{library, cells.at({})});
    };
    const double scale = double(project.tileSize) / content.project.tileSize;
    for (Object& object : paste.objects) {
        adoptObject(project, content.project, object, pictureIn);
        const Box box = object.box();
        object.setBox({box.x * scale, box.y * scale, box.width * scale, box.height * scale});
        for (Vertex& point : object.points)
            point = point * scale;
        if (project.levels[level].layerIndexOf(object.layer) < 0)
            object.layer = {};
    }
    return paste;
}

Paste turned(Paste paste, Flips flips, int tileSize) {
    const CellRect whole = CellRect::at({}, paste.size);
    for (Paste::LayerCells& pasted : paste.layers)
        pasted.cells = turned(pasted.cells, flips);
    for (Object& object : paste.objects)
        turnObject(object, flips, pixelsOf(whole, tileSize));
    paste.size = flips.turn(whole, whole).size();
    return paste;
}

void placePaste(Project& project, LevelId id, const Paste& paste, CellPos corner) {
    Level& level = project.levels.edit(id);
    const std::vector<int> editable = editableLayers(level);
    const Region region(CellRect::at(corner, paste.size).intersected(level.bounds()));
    for (const Paste::LayerCells& pasted : paste.layers) {
        if (std::ranges::count(editable, pasted.layer) == 0)
            continue;
        Layer& layer = level.layers[pasted.layer];
        const Grid before = layer.cellsFrom(pasted.library);
        overlayTiles(layer, pasted.library, region, {pasted.cells, corner, true});
        if (paste.retilesTerrain)
            retileAfterMove(layer.editCellsFrom(pasted.library), before, {}, region, project.libraries[pasted.library]);
        layer.dropBlankGrids();
    }
    const std::size_t first = level.objects.size();
    addObjects(level, paste.objects, corner, project.tileSize);
    if (const ObjectList objects = level.objects; objects.size() > first)
        followMovedObjects(project, paste.source, id, std::span(objects.all()).subspan(first));
}

} // namespace scrollwork
