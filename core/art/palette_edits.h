#pragma once

#include "core/colours/colour_fitting.h"
#include "core/levels/new_project.h"

#include <functional>

namespace scrollwork {

std::vector<int> listOf(const IndexSet& entries);

/// `along` runs from 0 at the first entry to 1 at the last.
using Recolouring = std::function<Rgb(Rgb shown, double along)>;

/// Gives `entries` new colours in the target's depth. Fixed entries stay.
void recolour(Project& project, PaletteId palette, const IndexSet& entries, const Recolouring& change);

Rgb mixed(Rgb from, Rgb to, double along);

/// Copies a file's colours into the palette exactly, and returns the index of the first. If they fit after the fixed
/// entries they start as near to `from` as possible; otherwise they keep their indices. Fixed entries stay.
int loadColours(Project& project, PaletteId palette, std::span<const Rgb> colours, int from = 0);
/// Gives every entry the nearest of `colours`, which must not be empty.
void snapToColours(Project& project, PaletteId palette, std::span<const Rgb> colours);

/// Remaps the sheet's pixels to `colours`. An index stays if it has the same colour there; any other takes the nearest
/// that is not `transparent`. The sheet's transparent pixels become `emptyIndex`.
Image matchedTo(const Sheet& sheet, const Colours& colours, std::optional<std::uint8_t> transparent,
                std::uint8_t emptyIndex);

/// Renumbers the pixels of tiles or sprite frames. Those that it leaves alone stay shared with the undo history.
template <class Pictures>
void renumberPictures(Pictures& pictures, const IndexMap& map) {
    for (auto& picture : pictures)
        if (std::ranges::any_of(picture.pixels->pixels(), [&](std::uint8_t index) { return map[index] != index; }))
            picture.pixels = remapped(*picture.pixels, map);
}

/// The same for one colour, in either format.
template <class Pictures>
void replaceColour(Pictures& pictures, Pixel from, Pixel to) {
    for (auto& picture : pictures)
        if (picture.pixels->contains(from))
            picture.pixels.edit().replace(from, to);
}

/// Its users get the most similar palette. The last palette is never removed.
void removePalette(Project& project, PaletteId palette);

} // namespace scrollwork
