#pragma once

#include "core/model/level.h"
#include "core/paint/ink.h"

/// Edits of a layer that may have tiles of several libraries, of which each cell holds only one.
namespace scrollwork {

/// Empties the other libraries' cells wherever `library` has a tile in `region`.
void eraseOtherLibraries(Layer& layer, LibraryId library, const Region& region);

/// Like fillRegion with an ink that is see-through.
void overlayTiles(Layer& layer, LibraryId library, const Region& region, const Ink& ink);

/// The library's cells, with a stand-in wherever another library's tile is.
Grid cellsSeenFrom(const Layer& layer, LibraryId library);

} // namespace scrollwork
