#pragma once

#include "core/formats/project/codecs.h"
#include "core/model/level.h"

namespace scrollwork::codec {

/// The members of a layer that give its style and, once its kind is known, its image.
void layerLook(const JsonNode& node, Layer& layer);

/// The member that holds a layer's tiles from other libraries. Its own cells must have been read.
void extraTiles(const JsonNode& node, Layer& layer, const std::function<void(const JsonNode&, LibraryId&)>& library);

} // namespace scrollwork::codec
