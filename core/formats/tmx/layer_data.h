#pragma once

#include "core/formats/tmx/document.h"

namespace scrollwork::tmx {

/// The cells that a `layer` element declares, which for an infinite map are those of its chunks.
CellRect declaredCells(const Document& document, pugi::xml_node layer);

/// Fills `into`'s corner, cells and gids. No more is inflated than the declared cells need. Throws FileError.
void readLayerData(const Document& document, pugi::xml_node layer, MapLayer& into);

/// One library's cells in a layer. Tiles from `tileCount` on are written as empty.
struct NumberedCells {
    Grid cells;
    Gid first = 1;
    int tileCount = 0;
};

/// Adds the `data` element: CSV, or zlib for a very large layer. There must be at least one grid.
void writeLayerData(pugi::xml_node layer, const std::vector<NumberedCells>& grids);

Bytes fromBase64(std::string_view text);

} // namespace scrollwork::tmx
