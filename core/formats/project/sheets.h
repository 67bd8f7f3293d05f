#pragma once

#include "core/formats/project/side_files.h"
#include "core/model/problem.h"

namespace scrollwork {

// All of these update `listing`, but for its path.

Bytes encodeTileSheet(const Project& project, const Library& library, Listing& listing);
Bytes encodeSpriteSheet(const Project& project, const SpriteList& list, Listing& listing);

// These give tiles and frames their pixels, and may add colours to the palette. They throw FileError.

/// A paint program may have resized the sheet. Every tile keeps its place on it, so new art to the right renumbers the
/// tiles, and the project's levels follow.
void decodeTileSheet(const NamedBuffer& file, Project& project, LibraryId id, Listing& listing,
                     std::vector<Problem>& notes);
void decodeSpriteSheet(const NamedBuffer& file, Project& project, SpriteListId id, Listing& listing,
                       std::vector<Problem>& notes);

} // namespace scrollwork
