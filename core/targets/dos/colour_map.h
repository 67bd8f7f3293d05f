#pragma once

#include "core/colours/colour_fitting.h"

namespace scrollwork {

constexpr int freeDosColourCount = paletteSize - fixedDosColourCount;

/// How a palette's indices become those of a DOS palette.
struct ColourMap {
    Colours colours;
    IndexMap indices{};

    /// For an opaque pixel of a sprite or foreground tile, where index 0 would be transparent.
    std::uint8_t opaqueIndex(int index) const {
        constexpr std::uint8_t opaqueBlack = 7;
        return indices[index] == 0 ? opaqueBlack : indices[index];
    }
};

/// How many of the game's free entries the `used` ones of another machine's palette need.
int dosEntriesNeeded(const Colours& colours, const IndexSet& used);

/// Gives each `used` colour an exact 6-bit entry while there is room, and maps the others to the nearest. Indices past
/// the fixed entries are kept if possible.
ColourMap coloursClearOfFixed(const Colours& colours, const IndexSet& used);

} // namespace scrollwork
