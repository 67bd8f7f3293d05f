#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// How a layer is drawn, with the settings of the groups that hold it applied.
struct LayerLook {
    Pixel tint = opaqueWhite; ///< Its alpha includes the opacity.
    Vertex offset;
    Parallax parallax;
    Depth depth = Depth::Behind;
    bool hidden = false;

    /// The offset to the nearest cell, by which what collides is moved.
    CellPos cellShift(int tileSize) const {
        return cellAt(offset.rounded() + PixelPos{tileSize / 2, tileSize / 2}, tileSize);
    }
};

/// One for each of the level's layers.
std::vector<LayerLook> layerLooks(const Level& level);

/// The level's pixels, and as many more on each side as some layer is moved that way.
PixelRect drawnArea(const Project& project, const Level& level);

/// The pixels that may look different for each area of cells that has changed in some layer.
std::vector<PixelRect> pixelsAffectedBy(const Project& project, const Level& level, std::span<const CellRect> changed);

/// Whether a layer has no more than a machine's does: indexed tiles of one library, drawn as they are on the grid.
bool isPlain(const Project& project, const Layer& layer, const LayerLook& look);
bool hasPlainLayers(const Project& project, const Level& level);

} // namespace scrollwork
