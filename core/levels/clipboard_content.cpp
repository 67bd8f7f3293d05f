#include "core/levels/clipboard_content.h"

#include "core/levels/levels.h"
#include "core/library/copy_tiles.h"
#include "core/paint/ink.h"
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
                if (level.layers[layer].*trait == wanted[index].*trait && std::ranges::count(matched, layer) == 0)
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
        added.library = library;
        level.layers.insert(level.layers.begin() + previous + 1, std::move(added));
        for (int& layer : matched)
            layer += layer > previous;
        matched[index] = previous + 1;
    }
    return matched;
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
        layer.cells = stampFromGrid(layer.cells, block.region);
        if (content.project.libraries.find(layer.library))
            continue;
        Library library = project.libraries[layer.library];
        library.palette = level.palette;
        content.project.libraries.append(std::move(library));
    }
    for (Object object : level.objects)
        if (block.holds(object, project.tileSize)) {
            object.bounds = object.bounds.moved(PixelPos{} - cornerOf(content.origin, project.tileSize));
            object.toLevel = {};
            part.objects.push_back(std::move(object));
        }
    content.project.levels.append(std::move(part));
    return content;
}

Paste preparePaste(Project& project, LevelId level, int currentLayer, const ClipboardContent& content) {
    const Level& source = content.project.levels[0];
    std::vector<Layer> filled = source.layers;
    const bool single = filled.size() == 1;
    std::erase_if(filled, [](const Layer& layer) { return layer.cells.isBlank(); });
    const std::vector<int> layers =
        single ? std::vector{currentLayer} : matchLayers(project.levels.edit(level), filled, currentLayer);

    Paste paste{.objects = source.objects, .size = source.size()};
    for (std::size_t index = 0; index < filled.size(); ++index) {
        Grid cells = filled[index].cells;
        paste.lostTiles += copyTilesInto(
            project, level, project.levels[level].layers[layers[index]].library,
            {content.project.libraries[filled[index].library], shownColours(content.project, source)}, cells);
        paste.layers.push_back({layers[index], std::move(cells)});
    }
    const auto scaled = [&](int pixels) { return pixels * project.tileSize / content.project.tileSize; };
    for (Object& object : paste.objects)
        object.bounds = {scaled(object.bounds.x), scaled(object.bounds.y), scaled(object.bounds.width),
                         scaled(object.bounds.height)};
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
        const Grid before = layer.cells;
        fillRegion(layer.cells, region, {pasted.cells, corner, true});
        if (paste.retilesTerrain)
            retileAfterMove(layer.cells, before, {}, region, project.libraries[layer.library]);
    }
    addObjects(level, paste.objects, corner, project.tileSize);
}

} // namespace scrollwork
