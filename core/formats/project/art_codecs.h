#pragma once

#include "core/formats/project/json_node.h"
#include "core/formats/project/side_files.h"

namespace scrollwork::codec {

/// The members "tileKeys" and "tileKeysSince".
void tileKeys(const JsonNode& node, TileKeys& value);
void palette(const JsonNode& node, Palette& value);

/// These leave out the pixels, which are in the file that `listings` names.
void library(const JsonNode& node, Library& value, Listings& listings, const Catalogue<Palette>& palettes);
void spriteList(const JsonNode& node, SpriteList& value, Listings& listings, const Catalogue<Palette>& palettes);

} // namespace scrollwork::codec
