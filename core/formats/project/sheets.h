#pragma once

#include "core/formats/bytes.h"
#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

Bytes encodeTileSheet(const Project& project, const Library& library);
/// Lays the frames out in rows, and tells where in `rects`.
Bytes encodeSpriteSheet(const Project& project, const SpriteList& list, std::vector<PixelRect>& rects);

/// Gives the library's tiles their pixels. A paint program may have resized the sheet: every tile keeps its number,
/// and art beyond the old edges becomes new tiles. Throws FileError.
void decodeTileSheet(const NamedBuffer& file, const Project& project, Library& library, std::vector<Problem>& notes);
void decodeSpriteSheet(const NamedBuffer& file, const Project& project, SpriteList& list,
                       const std::vector<PixelRect>& rects, std::vector<Problem>& notes);

} // namespace scrollwork
