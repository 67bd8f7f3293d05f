#include "core/model/true_colour.h"

namespace scrollwork {

Pixel multiplied(Pixel a, Pixel b) {
    Pixel product = 0;
    for (const int shift : {0, 8, 16, 24})
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

ColourTable colourTable(const Colours& colours, std::optional<std::uint8_t> transparent) {
    ColourTable table{};
    for (int index = 0; index < paletteSize; ++index)
        table[index] = index == transparent ? 0 : colourOf(colours[index]);
    return table;
}

Image inTrueColour(const Image& image, const Colours& colours, std::optional<std::uint8_t> transparent) {
    if (image.isTrueColour())
        return image;
    const ColourTable table = colourTable(colours, transparent);
    Image result(image.size(), PixelFormat::TrueColour);
    std::ranges::transform(image.pixels(), result.colours().begin(), [&](std::uint8_t index) { return table[index]; });
    return result;
}

void packRgba(std::span<const Pixel> colours, std::uint8_t* rgba) {
    for (const Pixel colour : colours)
        for (const int shift : {16, 8, 0, 24})
            *rgba++ = std::uint8_t(colour >> shift);
}

Image imageOfRgba(PixelSize size, const std::uint8_t* rgba) {
    Image image(size, PixelFormat::TrueColour);
    for (Pixel& colour : image.colours()) {
        colour = colourOf({rgba[0], rgba[1], rgba[2]}, rgba[3]);
        rgba += 4;
    }
    return image;
}

} // namespace scrollwork
