#pragma once

#include "core/colours/colour_fitting.h"

namespace scrollwork {

constexpr int freeDosColourCount = paletteSize - fixedDosColourCount;

/// How a palette's indices become those of a DOS palette.
struct ColourMap {
    Colours colours;
    IndexMap indices{};

    /// For a pixel of a sprite or a foreground tile that must be drawn, which index 0 would not be.
    std::uint8_t opaqueIndex(int index) const {
        constexpr std::uint8_t opaqueBlack = 7;
        return indices[index] == 0 ? opaqueBlack : indices[index];
    }
};

/// For art that was made for DOS, where no index changes.
ColourMap unchangedColours(const Colours& colours);

/// How many of the game's free entries the `used` ones of another machine's palette need.
int dosEntriesNeeded(const Colours& colours, const IndexSet& used);

/// Gives each `used` colour an exact place at 6 bits, as far as there is room, and the others the nearest. An index
/// past the fixed entries stays if it can.
ColourMap coloursClearOfFixed(const Colours& colours, const IndexSet& used);

} // namespace scrollwork
