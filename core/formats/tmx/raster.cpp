#include "core/colours/colour_fitting.h"
#include "core/formats/pcx.h"
#include "core/formats/qt_picture.h"
#include "core/formats/tmx/import.h"

#include <cstring>

namespace scrollwork::tmx {
namespace {

/// All clear entries become the first of them.
std::optional<Picture> indexedPictureOf(const QImage& original) {
    if (original.colorCount() == 0)
        return {};
    const QImage image = original.convertToFormat(QImage::Format_Indexed8);
    Picture picture{.image = Image({image.width(), image.height()})};
    IndexMap merged = unchangedIndices();
    for (int index = 0; index < image.colorCount(); ++index) {
        const QRgb colour = image.color(index);
        picture.colours[index] = {std::uint8_t(qRed(colour)), std::uint8_t(qGreen(colour)),
                                  std::uint8_t(qBlue(colour))};
        if (qAlpha(colour) == 0)
            merged[index] = *(picture.transparent = picture.transparent.value_or(index));
        else if (qAlpha(colour) < 255)
            return {};
    }
    for (int y = 0; y < image.height(); ++y)
        std::transform(image.scanLine(y), image.scanLine(y) + image.width(), picture.image.row(y),
                       [&](std::uint8_t index) { return merged[index]; });
    return picture;
}

Raster rasterOfPicture(Picture picture) {
    Raster raster{.size = picture.image.size()};
    for (const std::uint8_t index : picture.image.pixels()) {
        const Rgb colour = picture.colours[index];
        raster.pixels.push_back(
            {colour.red, colour.green, colour.blue, std::uint8_t(index == picture.transparent ? 0 : 255)});
    }
    raster.indexed = std::move(picture);
    return raster;
}

} // namespace

Raster decodeRaster(const NamedBuffer& file) {
    // Qt would lose the indices of these.
    const std::string_view start = asText(file.bytes);
    if (start.starts_with("BM") || start.starts_with("GIF8") || start.starts_with(char(pcxSignature)))
        if (Picture picture = decodePicture(file); picture.source == ColourSource::Indexed)
            return rasterOfPicture(std::move(picture));
    QImage image = decodeWithQt(start.starts_with("BM") ? withLongBmpHeader(file) : file);
    Raster raster{.size = {image.width(), image.height()}, .indexed = indexedPictureOf(image)};
    image.convertTo(QImage::Format_RGBA8888);
    raster.pixels.resize(raster.size.area());
    std::memcpy(static_cast<void*>(raster.pixels.data()), image.constBits(), raster.pixels.size() * sizeof(Rgba));
    return raster;
}

} // namespace scrollwork::tmx
