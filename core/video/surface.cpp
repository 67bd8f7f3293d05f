#include "core/video/surface.h"

#include <cstring>

namespace scrollwork {

void Surface::reset(PixelRect area, Pixel colour) {
    m_area = area;
    m_pixels.assign(std::size_t(area.width) * area.height, colour);
}

Image Surface::colours() const {
    Image image(m_area.size(), PixelFormat::TrueColour);
    std::ranges::transform(m_pixels, image.colours().begin(), [](Pixel colour) {
        const int alpha = alphaOf(colour);
        if (alpha == 255 || alpha == 0)
            return colour;
        const auto restored = [alpha](int value) {
            return std::uint8_t(std::min(255, (value * 255 + alpha / 2) / alpha));
        };
        const Rgb channels = channelsOf(colour);
        return colourOf({restored(channels.red), restored(channels.green), restored(channels.blue)}, alpha);
    });
    return image;
}

Image Surface::indices(std::uint8_t uncovered) const {
    Image image(m_area.size());
    std::ranges::transform(m_pixels, image.pixels().begin(),
                           [uncovered](Pixel colour) { return colour == 0 ? uncovered : std::uint8_t(colour); });
    return image;
}

ColourTable indexTable(std::optional<std::uint8_t> transparent) {
    ColourTable table{};
    for (int index = 0; index < paletteSize; ++index)
        table[index] = index == transparent ? 0 : 0xff000000 | index;
    return table;
}

void blendRow(Pixel* under, const Pixel* over, int count) {
    int x = 0;
#ifdef __GNUC__
    // The same sums as in blended(), four pixels at a time. Compilers do not find the 16-bit lanes by themselves.
    using Words [[gnu::vector_size(16)]] = std::uint32_t;
    using Halves [[gnu::vector_size(16)]] = std::uint16_t;
    for (; x + 4 <= count; x += 4) {
        Words top;
        Words bottom;
        std::memcpy(&top, over + x, sizeof top);
        std::memcpy(&bottom, under + x, sizeof bottom);
        const Words through = ~top >> 24;
        const auto factors = Halves(through | through << 16);
        const Halves low = Halves(bottom & 0xff00ff) * factors;
        const Halves high = (Halves(bottom) >> 8) * factors;
        top += Words((low + (low >> 8) + 128) >> 8) | Words((high + (high >> 8) + 128) & 0xff00);
        std::memcpy(under + x, &top, sizeof top);
    }
#endif
    for (; x < count; ++x)
        under[x] = blended(under[x], over[x]);
}

} // namespace scrollwork
