#pragma once

#include "core/formats/tmx/document.h"

namespace scrollwork::tmx {

/// The cells that a `layer` element declares, which for an infinite map are those of its chunks.
CellRect declaredCells(const Document& document, pugi::xml_node layer);

/// Fills `into`'s corner, cells, gids and count. No more is inflated than the declared cells need. Throws FileError.
void readLayerData(const Document& document, pugi::xml_node layer, TileLayer& into);

/// Adds the `data` element: CSV, or zlib for a very large layer. Tiles from `tileCount` on are written as empty.
void writeLayerData(pugi::xml_node layer, const Grid& cells, Gid first, int tileCount);

Bytes fromBase64(std::string_view text);

} // namespace scrollwork::tmx
