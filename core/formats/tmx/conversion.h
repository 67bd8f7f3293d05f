#pragma once

#include "core/formats/tmx/map_libraries.h"

namespace scrollwork::tmx {

/// The state shared by all steps of one map's conversion.
struct Conversion {
    const Map& map;
    MapLibraries& libraries;
    Notes& notes;
    Progress& progress;
    PixelRect area; ///< The level, in the map's pixels.
    int side;       ///< Of the level's cells.

    CellSize size() const { return {area.width / side, area.height / side}; }
};

/// The level's layers, at least one of them of tiles. Takes the cells out of `layers`. Throws FileError or Cancelled.
std::vector<Layer> convertLayers(const Conversion& conversion, std::vector<MapLayer>& layers);

/// The layers that show a map layer's tiles: more than one only if the map's cells are smaller than the level's.
std::vector<Layer> placeTiles(const Conversion& conversion, MapLayer& source);

/// Gives a tile object its picture, and the exact box that this is stretched to.
void setPicture(const Conversion& conversion, const Project& project, const MapObject& source, Object& object);

} // namespace scrollwork::tmx
