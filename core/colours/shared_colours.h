#pragma once

#include "core/colours/colour_fitting.h"

#include <set>

namespace scrollwork {

using PaletteIds = std::set<PaletteId>;

/// The palettes that the art is drawn in: its own, and those of the levels that use it.
PaletteIds palettesShowing(const Project& project, const Library& library);
PaletteIds palettesShowing(const Project& project, const SpriteList& list);

IndexSet differingEntries(const Colours& a, const Colours& b);

/// Copies those entries of `colours` to each palette, since art needs a new colour in every palette that shows it.
void shareEntries(Project& project, const PaletteIds& palettes, Colours colours, IndexSet entries);

} // namespace scrollwork
