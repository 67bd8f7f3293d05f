#include "core/formats/project/spellings.h"
#include "core/formats/tmx/conversion.h"
#include "core/formats/tmx/properties.h"

#include <numeric>

namespace scrollwork::tmx {
namespace {

void noteUnseen(const Layer& layer, Notes& notes) {
    notes
        .add(QT_TRANSLATE_NOOP("Words",
                               "hidden layers are unseen: they collide, but play and pictures do not draw them"),
             layer.name)
        .isResolved = [](const Project& now) {
        return std::ranges::none_of(now.levels, [](const Level& level) {
            return std::ranges::count(level.layers, Depth::Unseen, &Layer::depth) > 0;
        });
    };
}

/// Gives each layer its depth, and tells each one's place in the level's list.
std::vector<int> takeSettings(const Conversion& conversion, std::vector<MapLayer>& layers) {
    std::vector<int> places;
    bool anySeen = false;
    bool inFront = false;
    for (MapLayer& source : layers) {
        Layer& layer = source.layer;
        Properties& properties = source.properties;
        places.push_back(int(places.size()));
        if (conversion.map.isOurs) {
            const Depth stated = takeChoice(properties, key::depth, codec::depthNames, Depth::Behind);
            inFront |= source.isVisible && stated == Depth::Front && layer.kind == LayerKind::Tiles;
            const bool front = stated == Depth::Front || (inFront && layer.kind == LayerKind::Tiles);
            layer.depth = layer.hidden ? Depth::Unseen : front ? Depth::Front : Depth::Behind;
            layer.hidden = takeFlag(properties, key::hidden);
            places.back() = takeNumber(properties, key::order, places.back(), 0, maxLayers);
            if (properties.contains(key::collides))
                layer.collision = takeFlag(properties, key::collides);
            if (properties.contains(key::tileset))
                layer.library = conversion.libraries.libraryNear(takeNumber(properties, key::tileset, 1, 1, maxGid));
        } else {
            // Once a layer is in front of the sprites, those above it must be too, or the picture would change.
            const bool drawsTiles = source.isVisible && layer.kind == LayerKind::Tiles;
            inFront |=
                drawsTiles && anySeen && isOneOf(layer.name, "foreground front fg above overhead over top roof roofs");
            anySeen |= drawsTiles;
            layer.depth = layer.hidden ? Depth::Unseen : inFront ? Depth::Front : Depth::Behind;
            if (layer.hidden && layer.kind == LayerKind::Tiles)
                noteUnseen(layer, conversion.notes);
        }
        layer.properties = fieldsOf(properties, conversion.map.isOurs, conversion.notes);
    }
    return places;
}

/// Our export lists layers as they are drawn, and notes their own order. That holds unless Tiled has reordered them.
std::vector<int> orderOf(const std::vector<MapLayer>& layers, const std::vector<int>& places) {
    std::vector<int> order(layers.size());
    std::iota(order.begin(), order.end(), 0);
    const auto drawn = [&](int index) { return std::pair(layers[index].layer.depth, places[index]); };
    const auto isGroup = [](const MapLayer& each) { return each.layer.kind == LayerKind::Group; };
    if (std::ranges::is_sorted(order, {}, drawn) && std::ranges::none_of(layers, isGroup))
        std::ranges::stable_sort(order, {}, [&](int index) { return places[index]; });
    return order;
}

Layer layerWithoutTiles(const Conversion& conversion, const MapLayer& source) {
    Layer layer = source.layer;
    layer.cells = Grid(conversion.size());
    if (!source.image) {
        layer.image.reset();
        return layer;
    }
    try {
        // The library makes up for an infinite map's corner, since a layer's offset would enlarge the level's picture.
        const PixelPos shift = PixelPos() - conversion.area.corner();
        const PixelPos offset{std::clamp(shift.x, -maxTileOffset, maxTileOffset),
                              std::clamp(shift.y, -maxTileOffset, maxTileOffset)};
        layer.library = conversion.libraries.libraryOf(*source.image, offset);
        layer.style.offset = layer.style.offset + Vertex::at(shift - offset);
    } catch (const FileError& error) {
        layer.image.reset();
        conversion.notes.add(
            Words::tr("an image layer is empty, since its picture cannot be read (%1)").with(error.what()));
    }
    return layer;
}

} // namespace

std::vector<Layer> convertLayers(const Conversion& conversion, std::vector<MapLayer>& layers) {
    if (std::ranges::none_of(layers, [](const MapLayer& each) { return each.layer.kind == LayerKind::Tiles; }))
        layers.insert(layers.begin(), {{.name = "Background"}});
    std::vector<Layer> converted;
    for (const int index : orderOf(layers, takeSettings(conversion, layers))) {
        conversion.progress.report(std::ssize(layers) + index, 2 * std::ssize(layers));
        if (layers[index].layer.kind == LayerKind::Tiles)
            std::ranges::move(placeTiles(conversion, layers[index]), std::back_inserter(converted));
        else
            converted.push_back(layerWithoutTiles(conversion, layers[index]));
    }
    const auto painted = std::ranges::find_if(
        converted, [](const Layer& layer) { return layer.kind == LayerKind::Tiles && layer.library; });
    const LibraryId usual = painted != converted.end() ? painted->library : conversion.libraries.libraryNear(1);
    for (Layer& layer : converted)
        layer.library = layer.library ? layer.library : usual;
    return converted;
}

} // namespace scrollwork::tmx
