#pragma once

#include "core/formats/tmx/library_draft.h"

namespace scrollwork::tmx {

constexpr int mostImportedLayers = 8;

/// A layer of the level being built, and the Tiled layers that it comes from.
struct LayerPlan {
    Layer layer;
    std::vector<TileLayer*> sources; ///< From back to front. More than one when the map has too many layers.
    int libraryIndex = 0;
    int order = 0; ///< Its place in the level's list.
};

/// From one to `most` layers in Tiled's order, still without cells.
std::vector<LayerPlan> planMapLayers(Map& map, int most, Notes& notes);

/// Gives each layer its cells and a library, consuming its sources' cells. Also adds libraries for unused sheets.
std::vector<LibraryDraft> fillLayers(Conversion& conversion, std::vector<LayerPlan>& plans);

/// What shows through a translucent tile: the finished layers from back to front, and their libraries.
struct LayersBelow {
    std::span<const LayerPlan> plans;
    const std::vector<LibraryDraft>& drafts;
};

/// Cuts the sources' tiles along the level's grid, and composes the fragments in each cell into one tile. Without
/// `below`, nothing is blended. Throws LibraryDraft::Full.
Grid bakeLayer(Conversion& conversion, const LayerPlan& plan, LibraryDraft& draft, const LayersBelow* below);

/// Where the layer's first cell lies in the level.
PixelPos cornerInLevel(const Conversion& conversion, const TileLayer& layer);

/// A fragment with the layer's tint and solidity.
Fragment baseFragmentOf(const Conversion& conversion, const TileLayer& layer);

} // namespace scrollwork::tmx
