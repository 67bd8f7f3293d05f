#pragma once

#include "core/model/true_colour.h"

namespace scrollwork {

/// Premultiplied colours for a part of a larger picture.
class Surface {
public:
    /// Moves it to `area`, and fills it.
    void reset(PixelRect area, Pixel colour = 0);

    PixelRect area() const { return m_area; }
    /// `pos` counts from the larger picture's top-left.
    Pixel* at(PixelPos pos) { return &m_pixels[std::size_t(pos.y - m_area.y) * m_area.width + (pos.x - m_area.x)]; }
    std::span<const Pixel> pixels() const { return m_pixels; }

    /// With straight alpha.
    Image colours() const;
    /// For what was drawn with indexTable().
    Image indices(std::uint8_t uncovered) const;

private:
    PixelRect m_area;
    std::vector<Pixel> m_pixels;
};

/// Colours in which each index can be read back from the lowest byte.
ColourTable indexTable(std::optional<std::uint8_t> transparent);

/// Each channel times `factor` / 255.
inline Pixel scaledBy(Pixel colour, unsigned factor) {
    const auto scaled = [factor](Pixel pair) {
        const Pixel product = (pair & 0xff00ff) * factor;
        return (product + (product >> 8 & 0xff00ff) + 0x800080) >> 8 & 0xff00ff;
    };
    return scaled(colour) | scaled(colour >> 8) << 8;
}

/// From a straight colour, under a tint whose alpha is an opacity.
inline Pixel premultiplied(Pixel colour, Pixel tint = opaqueWhite) {
    if ((tint & 0xffffff) != 0xffffff)
        colour = multiplied(colour, tint | 0xff000000);
    if (alphaOf(colour) != 255)
        colour = scaledBy(colour | 0xff000000, alphaOf(colour));
    return alphaOf(tint) == 255 ? colour : scaledBy(colour, alphaOf(tint));
}

/// `over` on top of `under`, both premultiplied.
inline Pixel blended(Pixel under, Pixel over) {
    return alphaOf(over) == 255 ? over : over + scaledBy(under, 255 - alphaOf(over));
}

void blendRow(Pixel* under, const Pixel* over, int count);

} // namespace scrollwork
