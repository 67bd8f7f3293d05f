#include "core/model/layer_looks.h"

#include <cmath>

namespace scrollwork {

std::vector<LayerLook> layerLooks(const Level& level) {
    const auto combinedSpeed = [](int own, int group) {
        return int(std::clamp<std::int64_t>(std::int64_t(own) * group / 100, -maxParallax, maxParallax));
    };
    std::vector<LayerLook> looks(level.layers.size());
    // A group comes after what it holds.
    for (int index = level.layerCount() - 1; index >= 0; --index) {
        const Layer& layer = level.layers[index];
        const int parent = level.layerIndexOf(layer.parent);
        const LayerLook group = parent > index ? looks[parent] : LayerLook();
        const Pixel opacity = colourOf({255, 255, 255}, layer.style.opacity * 255 / 100);
        const Vertex offset = layer.style.offset + group.offset;
        looks[index] = {multiplied(multiplied(layer.style.tint, opacity), group.tint),
                        {std::clamp<double>(offset.x, -maxLayerOffset, maxLayerOffset),
                         std::clamp<double>(offset.y, -maxLayerOffset, maxLayerOffset)},
                        {combinedSpeed(layer.parallax.across, group.parallax.across),
                         combinedSpeed(layer.parallax.down, group.parallax.down)},
                        group.depth == Depth::Unseen ? Depth::Unseen : layer.depth,
                        layer.hidden || group.hidden};
    }
    return looks;
}

PixelRect drawnArea(const Project& project, const Level& level) {
    const PixelRect own = pixelsOf(level.bounds(), project.tileSize);
    const std::vector<LayerLook> looks = layerLooks(level);
    PixelRect area = own;
    for (int index = 0; index < level.layerCount(); ++index)
        if (const Vertex offset = looks[index].offset; level.layers[index].kind != LayerKind::Group)
            area = area.united(own.moved({int(std::floor(offset.x)), int(std::floor(offset.y))}))
                       .united(own.moved({int(std::ceil(offset.x)), int(std::ceil(offset.y))}));
    return area;
}

std::vector<PixelRect> pixelsAffectedBy(const Project& project, const Level& level, std::span<const CellRect> changed) {
    const int side = project.tileSize;
    const std::vector<LayerLook> looks = layerLooks(level);
    // A grid that has just lost its last tile is gone, so every library counts.
    CellRect reach{0, 0, 1, 1};
    for (const Library& library : project.libraries)
        reach = reach.united(library.reach(side));
    PixelRect fromOne;
    for (int index = 0; index < level.layerCount(); ++index)
        if (level.layers[index].kind == LayerKind::Tiles)
            fromOne = fromOne.united(pixelsOf(reach, side).moved(looks[index].offset.rounded()));

    std::vector<PixelRect> areas;
    for (const CellRect cells : changed)
        areas.push_back(fromOne.moved(cornerOf(cells.corner(), side))
                            .united(fromOne.moved(cornerOf({cells.right() - 1, cells.bottom() - 1}, side))));
    return areas;
}

bool isPlain(const Project& project, const Layer& layer, const LayerLook& look) {
    const Library& library = project.libraries[layer.library];
    if (library.isTrueColour() || !library.fitsGrid() || layer.image || !layer.extraCells.empty())
        return false;
    return layer.kind != LayerKind::Tiles || (look.tint == opaqueWhite && look.offset == Vertex() &&
                                              look.parallax == layer.parallax && look.depth == layer.depth);
}

bool hasPlainLayers(const Project& project, const Level& level) {
    return std::ranges::equal(level.layers, layerLooks(level),
                              [&](const Layer& layer, const LayerLook& look) { return isPlain(project, layer, look); });
}

} // namespace scrollwork
