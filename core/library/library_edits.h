#pragma once

#include "core/library/renumbering.h"

#include <span>

namespace scrollwork {

// These plan a change for `renumber`. Tile lists must be sorted. They return nothing if the library would exceed
// maxTiles, or for the reason given.

/// The tiles that a layer, object, type, stamp or terrain uses, directly or through animations and `leaves`.
std::vector<bool> tilesInUse(const Project& project, LibraryId id);

/// Moves the tiles across the sheet, and those in their way to the places that they left. The sheet grows downwards if
/// need be; no plan if a tile would cross another edge.
std::optional<Renumbering> swappingTiles(const Library& library, std::span<const int> tiles, CellPos by);
/// Takes the tiles out and puts them in a row before tile `before`. The others close up.
Renumbering shiftingTiles(const Library& library, std::span<const int> tiles, int before);
/// Inserts blank tiles. Later tiles shift along, using up any spare ones at the end.
std::optional<Renumbering> insertingTiles(const Project& project, LibraryId id, int before, int count);

/// New blank tiles after the last tile that is not spare.
struct TileAllocation {
    Renumbering order;
    std::vector<int> tiles; ///< The new tile's number for each requested place.
};
/// Allocates a tile for each of `places`, keeping their arrangement if it has several rows and fits the sheet's width.
std::optional<TileAllocation> allocateTiles(const Project& project, LibraryId id, std::span<const CellPos> places);
/// Allocates tiles as above, and fills them with copies.
std::optional<TileAllocation> duplicatingTiles(const Project& project, LibraryId id, std::span<const int> tiles);

// The next four leave blank gaps, so that art that spans several tiles stays together on the sheet. Trailing blank rows
// are removed.

Renumbering keepingOnly(const Library& library, std::span<const int> tiles);
/// Cells that hold these tiles become empty.
Renumbering deletingTiles(const Library& library, std::span<const int> tiles);
Renumbering removingUnusedTiles(const Project& project, LibraryId id);
/// Keeps one of each set of tiles that look and behave the same. With `flipped`, mirror images and turns count too.
Renumbering mergingDuplicates(const Library& library, int tileSize, bool flipped);

/// How many tiles the plan drops, not counting spare ones: those that are blank, plain and unused.
int tilesRemovedBy(const Renumbering& order, const Project& project, LibraryId id);
/// Removes the spare tiles and closes the gaps.
Renumbering packingTiles(const Project& project, LibraryId id);

/// The smallest sheet that cuts off only spare tiles.
CellSize smallestSheet(const Project& project, LibraryId id);
/// Every tile stays at its place on the sheet. Those outside `size` are deleted.
std::optional<Renumbering> resizingSheet(const Library& library, CellSize size);

LibraryId duplicateLibrary(Project& project, LibraryId original);
/// The first level with a cell from the library, if any.
LevelId firstLevelUsing(const Project& project, LibraryId id);
/// Also removes its stamps. Its layers are emptied and get another library. The last library is never removed.
void removeLibrary(Project& project, LibraryId id);

} // namespace scrollwork
