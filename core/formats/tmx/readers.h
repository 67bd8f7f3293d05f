#pragma once

#include "core/formats/tmx/document.h"
#include "core/formats/tmx/import.h"
#include "core/formats/tmx/notes.h"

/// From a Document's elements to a Map's parts. All throw FileError.
namespace scrollwork::tmx {

Map readMap(NamedBuffer file, const Sources& sources, Notes& notes, Progress& progress);

/// The `image` element of `owner`, if it has one.
std::optional<ImageSource> readImage(const Document& document, pugi::xml_node owner);

/// Leaves `first` to the caller, since an external tileset does not know it.
Tileset readTileset(const Document& document, pugi::xml_node node);

/// `anchor` is the point that x and y refer to, as fractions of the size. `fallbackSize` applies if it has no size.
MapObject readObject(const Document& document, pugi::xml_node node, Vertex offset = {}, Vertex anchor = {},
                     PixelSize fallbackSize = {});

} // namespace scrollwork::tmx
