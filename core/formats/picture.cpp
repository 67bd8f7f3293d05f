#include "core/formats/picture.h"

#include "core/formats/file_error.h"
#include "core/formats/pcx.h"
#include "core/formats/png.h"
#include "core/text/words.h"

#include <libimagequant.h>

#include <unordered_map>

namespace scrollwork {
namespace {

/// Makes each pixel opaque or clear, and tells whether any is clear.
bool hardenAlpha(Bytes& rgba) {
    bool anyClear = false;
    for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
        rgba[alpha] = rgba[alpha] < 128 ? 0 : 255;
        anyClear |= rgba[alpha] == 0;
    }
    return anyClear;
}

/// False when the colours do not fit.
bool indexExactly(Picture& picture, const Bytes& rgba) {
    const std::size_t first = picture.transparent ? 1 : 0;
    std::unordered_map<int, std::uint8_t> indices;
    auto latest = indices.end();
    const std::uint8_t* pixel = rgba.data();
    for (std::uint8_t& index : picture.image.pixels()) {
        if (pixel[3] != 0) {
            const int key = pixel[0] << 16 | pixel[1] << 8 | pixel[2];
            if (latest == indices.end() || latest->first != key) {
                latest = indices.try_emplace(key, std::uint8_t(first + indices.size())).first;
                if (first + indices.size() > paletteSize)
                    return false;
                picture.colours[latest->second] = {pixel[0], pixel[1], pixel[2]};
            }
            index = latest->second;
        }
        pixel += 4;
    }
    return true;
}

void quantise(Picture& picture, Bytes& rgba) {
    const int first = picture.transparent ? 1 : 0;
    const std::unique_ptr<liq_attr, void (*)(liq_attr*)> options(liq_attr_create(), liq_attr_destroy);
    liq_set_max_colors(options.get(), paletteSize - first);
    const std::unique_ptr<liq_image, void (*)(liq_image*)> source(
        liq_image_create_rgba(options.get(), rgba.data(), picture.image.width(), picture.image.height(), 0),
        liq_image_destroy);
    const std::unique_ptr<liq_result, void (*)(liq_result*)> result(liq_quantize_image(options.get(), source.get()),
                                                                    liq_result_destroy);
    if (!result)
        throw std::bad_alloc();

    // Dithering would make equal tiles differ.
    liq_set_dithering_level(result.get(), 0);
    const std::span<std::uint8_t> indices = picture.image.pixels();
    liq_write_remapped_image(result.get(), source.get(), indices.data(), indices.size());
    for (std::size_t pixel = 0; pixel < indices.size(); ++pixel)
        indices[pixel] = rgba[4 * pixel + 3] == 0 ? 0 : indices[pixel] + first;

    const liq_palette* palette = liq_get_palette(result.get());
    picture.colours = {};
    for (unsigned entry = 0; entry < palette->count; ++entry)
        picture.colours[entry + first] = {palette->entries[entry].r, palette->entries[entry].g,
                                          palette->entries[entry].b};
    picture.source = ColourSource::Quantised;
}

} // namespace

std::optional<std::string> colourNote(const Picture& picture, const std::string& file) {
    if (picture.source == ColourSource::Missing)
        return Words::tr("%1 has no palette.").with(file);
    if (picture.source == ColourSource::Quantised)
        return Words::tr("%1 has more than 256 colours, so they were reduced.").with(file);
    return {};
}

void requirePictureSize(const std::string& file, PixelSize size) {
    if (size.width <= 0 || size.height <= 0)
        throw FileError(file, Words::tr("the header gives the impossible size %1").with(size));
    if (std::max(size.width, size.height) > maxPictureSide || std::int64_t(size.width) * size.height > maxPicturePixels)
        throw FileError(file, Words::tr("the picture is %1, and the limit is %2 pixels").with(size, maxPicturePixels));
}

Picture pictureOfRgba(PixelSize size, Bytes rgba) {
    Picture picture{.image = Image(size), .source = ColourSource::Exact};
    if (hardenAlpha(rgba))
        picture.transparent = 0;
    if (!indexExactly(picture, rgba))
        quantise(picture, rgba);
    return picture;
}

Picture decodePicture(const NamedBuffer& file) {
    if (asText(file.bytes).starts_with("\x89PNG"))
        return decodePng(file);
    if (asText(file.bytes).starts_with("GIF8"))
        return decodeGif(file);
    if (asText(file.bytes).starts_with("BM"))
        return decodeBmp(file);
    if (!file.bytes.empty() && file.bytes[0] == pcxSignature)
        return decodePcx(file);
    throw FileError(file.name, file.bytes.empty() ? Words::tr("the file is empty")
                                                  : Words::tr("this is not a PNG, PCX, BMP or GIF picture"));
}

} // namespace scrollwork
