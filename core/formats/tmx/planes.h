#pragma once

#include "core/formats/tmx/bank.h"

namespace scrollwork::tmx {

/// A layer of the level being built, and the Tiled layers that it comes from.
struct Plane {
    Layer layer;
    std::vector<TileLayer*> sources; ///< From back to front. More than one when the map has too many layers.
    int bank = 0;
    int order = 0; ///< Its place in the level's list.
};

/// From one to `most` layers in Tiled's order, still without cells.
std::vector<Plane> planPlanes(Map& map, int most, Notes& notes);

/// Gives each layer its cells and a library, consuming its sources' cells. Also adds libraries for unused sheets.
std::vector<Bank> fillPlanes(Conversion& conversion, std::vector<Plane>& planes);

/// What shows through a translucent tile: the finished layers from back to front, and their libraries.
struct Beneath {
    std::span<const Plane> planes;
    const std::vector<Bank>& banks;
};

/// Cuts the sources' tiles along the level's grid, and composes the fragments in each cell into one tile. Without
/// `below`, nothing is blended. Throws LibraryDraft::Full.
Grid bakePlane(Conversion& conversion, const Plane& plane, Bank& bank, const Beneath* beneath);

/// Where the layer's first cell lies in the level.
PixelPos cornerInLevel(const Conversion& conversion, const TileLayer& layer);

/// A fragment with the layer's tint and solidity.
Piece styleOf(const Conversion& conversion, const TileLayer& layer);

} // namespace scrollwork::tmx
