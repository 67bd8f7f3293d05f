#include "widgets/painter/pictures.h"

namespace scrollwork {

QImage toQImage(const Image& image, const Colours& colours, std::optional<std::uint8_t> transparent) {
    if (image.isTrueColour()) {
        QImage result(image.width(), image.height(), QImage::Format_ARGB32);
        std::ranges::copy(image.colours(), reinterpret_cast<QRgb*>(result.bits()));
        return result;
    }
    std::array<QRgb, paletteSize> table{};
    std::ranges::transform(colours, table.begin(), rgbOf);
    if (transparent)
        table[*transparent] = 0;

    QImage result(image.width(), image.height(),
                  transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        std::transform(image.row(y), image.row(y) + image.width(), reinterpret_cast<QRgb*>(result.scanLine(y)),
                       [&table](std::uint8_t index) { return table[index]; });
    return result;
}

} // namespace scrollwork
