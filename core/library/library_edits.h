#pragma once

#include "core/library/renumbering.h"

#include <span>

namespace scrollwork {

// These plan a change for `renumber`. Lists of tiles are in rising order. A plan is missing when the library would
// have more than maxTiles, or for the reason given.

/// Which tiles a layer, stamp or terrain has, or that an animation or the remains of such a tile lead to.
std::vector<bool> tilesInUse(const Project& project, LibraryId id);

/// Moves the tiles across the sheet, and those in their way to the places that they left. The sheet grows downwards if
/// need be; no plan if a tile would cross another edge.
std::optional<Renumbering> swappingTiles(const Library& library, std::span<const int> tiles, CellPos by);
/// Takes the tiles out and puts them in a row before tile `before`. The others close up.
Renumbering shiftingTiles(const Library& library, std::span<const int> tiles, int before);
/// Blank tiles push the later ones along, over any spare ones at the end.
std::optional<Renumbering> insertingTiles(const Project& project, LibraryId id, int before, int count);

/// Blank places after the last tile that is not spare.
struct Annex {
    Renumbering order;
    std::vector<int> tiles; ///< For each of the places that were asked for.
};
/// Room for tiles that lie at `places`, which keep their arrangement if it has several rows and fits the sheet's width.
std::optional<Annex> annexFor(const Project& project, LibraryId id, std::span<const CellPos> places);
/// An annex that holds copies.
std::optional<Annex> duplicatingTiles(const Project& project, LibraryId id, std::span<const int> tiles);

// The next four leave blank places, so that what is drawn across several tiles stays together on the sheet. Rows that
// they leave blank at the end go.

Renumbering keepingOnly(const Library& library, std::span<const int> tiles);
/// Cells that hold these tiles become empty.
Renumbering deletingTiles(const Library& library, std::span<const int> tiles);
Renumbering removingUnusedTiles(const Project& project, LibraryId id);
/// Keeps one of each set of tiles that look and behave the same. With `flipped`, mirror images and turns count too.
Renumbering mergingDuplicates(const Library& library, int tileSize, bool flipped);

/// How many tiles the plan drops, not counting spare ones: those that are blank, plain and unused.
int tilesRemovedBy(const Renumbering& order, const Project& project, LibraryId id);
/// The spare tiles go, and the others close up.
Renumbering packingTiles(const Project& project, LibraryId id);

/// The smallest sheet that cuts off only spare tiles.
CellSize smallestSheet(const Project& project, LibraryId id);
/// Every tile stays at its place on the sheet. Those outside `size` are deleted.
std::optional<Renumbering> resizingSheet(const Library& library, CellSize size);

LibraryId duplicateLibrary(Project& project, LibraryId original);
/// The first level with a cell from the library, if any.
LevelId firstLevelUsing(const Project& project, LibraryId id);
/// Its stamps go too, and its layers are emptied and get another library. The last library stays.
void removeLibrary(Project& project, LibraryId id);

} // namespace scrollwork
