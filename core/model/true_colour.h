#pragma once

#include "core/model/image.h"
#include "core/model/palette.h"

#include <optional>

namespace scrollwork {

constexpr Pixel opaqueWhite = 0xffffffff;

constexpr Pixel colourOf(Rgb colour, int alpha = 255) {
    return Pixel(alpha) << 24 | colour.red << 16 | colour.green << 8 | colour.blue;
}

constexpr Rgb channelsOf(Pixel colour) {
    return {std::uint8_t(colour >> 16), std::uint8_t(colour >> 8), std::uint8_t(colour)};
}

/// Channel by channel, alpha included.
Pixel multiplied(Pixel a, Pixel b);

/// The true colour of each index.
using ColourTable = std::array<Pixel, paletteSize>;
ColourTable colourTable(const Colours& colours, std::optional<std::uint8_t> transparent);

/// A true-colour image is given back as it is.
Image inTrueColour(const Image& image, const Colours& colours, std::optional<std::uint8_t> transparent);

/// Between true colours and four bytes a pixel, red first, as files have them.
void packRgba(std::span<const Pixel> colours, std::uint8_t* rgba);
Image imageOfRgba(PixelSize size, const std::uint8_t* rgba);

} // namespace scrollwork
