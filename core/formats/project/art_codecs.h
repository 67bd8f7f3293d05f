#pragma once

#include "core/formats/project/json_node.h"
#include "core/model/project.h"

namespace scrollwork::codec {

void palette(const JsonNode& node, Palette& value);

/// Neither of these moves pixels, which are in the file that `sheet` names.
void library(const JsonNode& node, Library& value, std::string& sheet, const Catalogue<Palette>& palettes);
void spriteList(const JsonNode& node, SpriteList& value, std::string& sheet, std::vector<PixelRect>& rects,
                const Catalogue<Palette>& palettes);

} // namespace scrollwork::codec
