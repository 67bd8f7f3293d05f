#pragma once

#include "core/formats/tmx/bank.h"

namespace scrollwork::tmx {

/// One of the level's layers in the making.
struct Plane {
    Layer layer;
    std::vector<TileLayer*> sources; ///< From back to front. More than one when the map has too many layers.
    int bank = 0;
    int order = 0; ///< Its place in the level's list.
};

/// From one to `most` planes in Tiled's order, still without cells.
std::vector<Plane> planPlanes(Map& map, int most, Notes& notes);

/// Gives each plane its cells and a bank, using up its sources' cells, and adds banks for the sheets that no layer
/// uses.
std::vector<Bank> fillPlanes(Conversion& conversion, std::vector<Plane>& planes);

/// What shows through a translucent tile: finished planes from back to front, and their banks.
struct Beneath {
    std::span<const Plane> planes;
    const std::vector<Bank>& banks;
};

/// Cuts the sources' tiles along the level's grid, and makes one tile of all that falls in each cell. Without
/// `beneath`, nothing is blended. Throws Bank::Full.
Grid bakePlane(Conversion& conversion, const Plane& plane, Bank& bank, const Beneath* beneath);

/// Where the layer's first cell lies in the level.
PixelPos cornerInLevel(const Conversion& conversion, const TileLayer& layer);

/// A piece with the layer's tint and solidity.
Piece styleOf(const Conversion& conversion, const TileLayer& layer);

} // namespace scrollwork::tmx
