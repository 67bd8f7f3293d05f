#pragma once

#include "core/colours/colour_fitting.h"

namespace scrollwork {

// An order gives each entry's new index. None of these moves a pinned entry.

/// Entry 0 is pinned, since sprites take it as transparent, and so are those that the target fixes.
int firstMovableEntry(Target target);

/// Moves `entries` by `by` places; the entries that they displace fill the gaps. Returns nothing if an entry would
/// leave the palette, or a pinned one would move.
std::optional<IndexMap> orderMoving(Target target, const IndexSet& entries, int by);
/// Sorts `entries` among their own places, from dark to light.
IndexMap orderByLightness(const Project& project, PaletteId palette, const IndexSet& entries);
/// Entries that are in use come first, in the order that they had.
IndexMap orderUsedFirst(const Project& project, PaletteId palette);

/// Applies an order to all linked palettes and renumbers their art and backdrops, so nothing looks different.
void reorderPalette(Project& project, PaletteId palette, const IndexMap& order);

/// Remaps the art and backdrops shown in the palette so that, of equal entries, only the first is used. Nothing looks
/// different: entries that differ in any palette showing the art are not merged, nor is its transparent index.
void mergeDuplicates(Project& project, PaletteId palette);

/// Gives the movable `entries` the colour of `kept`, in this palette only, and merges them into it as above.
void mergeInto(Project& project, PaletteId palette, IndexSet entries, std::uint8_t kept);

} // namespace scrollwork
