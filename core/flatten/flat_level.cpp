#include "core/flatten/flat_level.h"

#include "core/colours/colour_fitting.h"
#include "core/colours/colour_reduction.h"

namespace scrollwork {
namespace {

/// The entries that the backdrop, the sprites and the plain layers need as they are.
IndexSet entriesToKeep(const Project& project, const Level& level, const FlatLevel& flat) {
    IndexSet kept;
    kept.set(0).set(level.backdrop.value_or(0));
    for (int index = 0; index < fixedEntryCount(project.target); ++index)
        kept.set(index);
    // The DOS game shows the first level's sprites in every level.
    for (const Level* owner : {&level, &project.levels[0]})
        for (const SpriteFrame& frame : spriteFrames(project, *owner))
            kept |= indicesIn(*frame.pixels);
    for (int index = 0; index < level.layerCount(); ++index)
        if (const Layer& layer = level.layers[index]; layer.kind == LayerKind::Tiles && !flat.layers.contains(index))
            kept |= indicesIn(project.libraries[layer.library]);
    return kept;
}

/// All the baked tiles under each other, at the machine's colour depth.
Image stripOf(const FlatLevel& flat, int tileSize, Target machine) {
    int count = 0;
    for (const auto& [index, layer] : flat.layers)
        count += layer.library.tileCount();
    Image strip({tileSize, count * tileSize}, PixelFormat::TrueColour);
    Pixel* next = strip.colourRow(0);
    for (const auto& [index, layer] : flat.layers)
        for (const Tile& tile : layer.library.tiles)
            for (const Pixel colour : tile.pixels->colours())
                *next++ = colour == 0 ? 0 : colourOf(atDepthOf(machine, channelsOf(colour)));
    return strip;
}

IndexSet drawnIndices(const ReducedImage& reduced) {
    IndexSet drawn = indicesIn(reduced.image);
    return reduced.transparent ? drawn.reset(*reduced.transparent) : drawn;
}

void indexLayers(const Project& project, const Level& level, Target machine, FlatLevel& flat) {
    const IndexSet kept = entriesToKeep(project, level, flat);
    // A project for another target has yet to make room for the machine's fixed entries.
    const int room = paletteSize - int(kept.count()) - (project.target == machine ? 0 : fixedEntryCount(machine));
    const Colours shown = shownColours(project, level);
    const Image strip = stripOf(flat, project.tileSize, machine);

    ReducedImage reduced = reducedToPalette(strip);
    int missing = 0;
    const IndexSet drawn = drawnIndices(reduced);
    for (int index = 0; index < paletteSize; ++index) {
        bool isKept = false;
        for (int entry = 1; entry < paletteSize; ++entry)
            isKept |= kept[entry] && shown[entry] == reduced.colours[index];
        missing += drawn[index] && !isKept;
    }
    flat.lostColours = reduced.quantised || missing > room;
    // With next to no room, the nearest of the kept entries serve better than a few new ones.
    constexpr int fewestChosen = 32;
    if (missing > room && room >= fewestChosen)
        reduced = reducedToPalette(strip, room);

    flat.colours = project.palettes[level.palette].colours;
    IndexMap map = allocateColours(flat.colours, project.target, kept, reduced.colours, drawnIndices(reduced), 0);
    if (reduced.transparent)
        map[*reduced.transparent] = 0;
    const Image indices = remapped(std::move(reduced.image), map);

    PixelRect place{0, 0, project.tileSize, project.tileSize};
    for (auto& [index, layer] : flat.layers) {
        layer.library.format = PixelFormat::Indexed;
        layer.library.transparent = 0;
        for (Tile& tile : layer.library.tiles) {
            tile.pixels = indices.copied(place);
            place.y += place.height;
        }
    }
}

} // namespace

FlatLevel flattenLevel(const Project& project, const Level& level, Target machine, Progress& progress) {
    const std::vector<LayerLook> looks = layerLooks(level);
    FlatLevel flat;
    std::map<int, FlatLayer> plain;
    std::vector<int> drawn;
    for (const int index : level.drawingOrder()) {
        const Layer& layer = level.layers[index];
        if (isPlain(project, layer, looks[index])) {
            plain[index] = {layer.cells, project.libraries[layer.library]};
        } else {
            std::vector<const FlatLayer*> behind;
            for (const int earlier : drawn)
                if (looks[earlier].parallax == looks[index].parallax)
                    behind.push_back(plain.contains(earlier) ? &plain[earlier] : &flat.layers[earlier]);
            flat.layers[index] = bakeLayer(project, level, index, behind, progress);
        }
        if (looks[index].depth != Depth::Unseen)
            drawn.push_back(index);
    }
    indexLayers(project, level, machine, flat);
    return flat;
}

} // namespace scrollwork
