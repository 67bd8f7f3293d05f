#pragma once

#include "core/formats/bytes.h"
#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

Bytes encodeTileSheet(const Project& project, const Library& library);
/// Lays the frames out in rows, and tells where in `rects`.
Bytes encodeSpriteSheet(const Project& project, const SpriteList& list, std::vector<PixelRect>& rects);

// These give tiles and frames their pixels, and may add colours to the palette. They throw FileError.

/// A paint program may have resized the sheet. Every tile keeps its place on it, so new art to the right renumbers the
/// tiles, and the project's levels follow.
void decodeTileSheet(const NamedBuffer& file, Project& project, LibraryId id, std::vector<Problem>& notes);
void decodeSpriteSheet(const NamedBuffer& file, Project& project, SpriteListId id, const std::vector<PixelRect>& rects,
                       std::vector<Problem>& notes);

} // namespace scrollwork
