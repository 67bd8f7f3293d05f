#pragma once

#include "core/colours/colour_fitting.h"

#include <set>

namespace scrollwork {

using PaletteIds = std::set<PaletteId>;

/// The palettes that the art is ever seen in: its sheet's, and those of the levels that use it.
PaletteIds palettesShowing(const Project& project, const Library& library);
PaletteIds palettesShowing(const Project& project, const SpriteList& list);

IndexSet differingEntries(const Colours& a, const Colours& b);

/// Gives those entries of `colours` to each of the palettes. Art that gains a colour needs it wherever it is seen.
void shareEntries(Project& project, const PaletteIds& palettes, Colours colours, IndexSet entries);

} // namespace scrollwork
