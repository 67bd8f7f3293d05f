#pragma once

#include "core/model/catalogue.h"
#include "core/model/foreign_fields.h"

#include <array>
#include <cstdint>
#include <string>

namespace scrollwork {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    auto operator<=>(const Rgb&) const = default;
};

constexpr int paletteSize = 256;
using Colours = std::array<Rgb, paletteSize>;

struct Palette;
using PaletteId = Id<Palette>;

struct Palette {
    PaletteId id;
    std::string name;
    Colours colours;
    ForeignFields foreign;

    bool operator==(const Palette&) const = default;
};

enum class Target : std::uint8_t { Dos, Gba, Free };

/// The DOS game replaces this many entries at the start of every palette with its own.
constexpr int fixedDosColourCount = 32;

/// How many entries at the start of a palette the target replaces with its own.
constexpr int fixedEntryCount(Target target) {
    return target == Target::Dos ? fixedDosColourCount : 0;
}

constexpr int channelBits(Target target) {
    return target == Target::Dos ? 6 : target == Target::Gba ? 5 : 8;
}

/// Keeps the target's top bits of each channel, stretched again so that the brightest level is 255.
Rgb atDepthOf(Target target, Rgb colour);
/// The same for each entry, without applying the target's fixed ones.
Colours atDepthOf(Target target, Colours colours);

/// `colours` as the target displays them: at its colour depth, and with its fixed entries.
Colours shownOn(Target target, Colours colours);

/// A weighted squared distance, which is 0 only for equal colours.
int colourDistance(Rgb a, Rgb b);

/// The entry from `first` on that is nearest to `wanted`.
std::uint8_t nearestIndex(const Colours& colours, Rgb wanted, int first = 0);

/// Fills up to 64 entries from `first` with a spread of colours, for the stand-in sprites and new art.
Colours withAssortedColours(Colours colours, int first);

} // namespace scrollwork
