#include "core/colours/colour_reduction.h"

#include <libimagequant.h>

#include <unordered_map>

namespace scrollwork {

namespace {

bool countsAsClear(Pixel colour) {
    return alphaOf(colour) < 128;
}

ReducedImage blankFor(const Image& image) {
    ReducedImage reduced{Image(image.size())};
    if (std::ranges::any_of(image.colours(), countsAsClear))
        reduced.transparent = 0;
    return reduced;
}

/// False when the colours do not fit.
bool indexExactly(ReducedImage& reduced, const Image& image, int most) {
    const std::size_t first = reduced.transparent ? 1 : 0;
    std::unordered_map<Pixel, std::uint8_t> indices;
    auto latest = indices.end();
    const Pixel* next = image.colours().data();
    for (std::uint8_t& index : reduced.image.pixels()) {
        const Pixel colour = *next++;
        if (countsAsClear(colour))
            continue;
        if (const Pixel key = colour & 0xffffff; latest == indices.end() || latest->first != key) {
            latest = indices.try_emplace(key, std::uint8_t(first + indices.size())).first;
            if (first + indices.size() > paletteSize || std::ssize(indices) > most)
                return false;
            reduced.colours[latest->second] = channelsOf(colour);
        }
        index = latest->second;
    }
    return true;
}

void quantise(ReducedImage& reduced, const Image& image, int most) {
    std::vector<std::uint8_t> rgba(image.bytes());
    packRgba(image.colours(), rgba.data());
    for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4)
        rgba[alpha] = rgba[alpha] < 128 ? 0 : 255;

    const int first = reduced.transparent ? 1 : 0;
    const std::unique_ptr<liq_attr, void (*)(liq_attr*)> options(liq_attr_create(), liq_attr_destroy);
    liq_set_max_colors(options.get(), std::clamp(most, 2, paletteSize - first));
    const std::unique_ptr<liq_image, void (*)(liq_image*)> source(
        liq_image_create_rgba(options.get(), rgba.data(), image.width(), image.height(), 0), liq_image_destroy);
    const std::unique_ptr<liq_result, void (*)(liq_result*)> result(liq_quantize_image(options.get(), source.get()),
                                                                    liq_result_destroy);
    if (!result)
        throw std::bad_alloc();
    // Dithering would make equal tiles differ.
    liq_set_dithering_level(result.get(), 0);
    const std::span<std::uint8_t> indices = reduced.image.pixels();
    liq_write_remapped_image(result.get(), source.get(), indices.data(), indices.size());
    for (std::size_t pixel = 0; pixel < indices.size(); ++pixel)
        indices[pixel] = rgba[4 * pixel + 3] == 0 ? 0 : indices[pixel] + first;

    const liq_palette* palette = liq_get_palette(result.get());
    reduced.colours = {};
    for (unsigned entry = 0; entry < palette->count; ++entry)
        reduced.colours[entry + first] = {palette->entries[entry].r, palette->entries[entry].g,
                                          palette->entries[entry].b};
    reduced.quantised = true;
}

} // namespace

ReducedImage reducedToPalette(const Image& image, int most) {
    ReducedImage reduced = blankFor(image);
    if (!indexExactly(reduced, image, most))
        quantise(reduced, image, most);
    return reduced;
}

bool fitsPalette(const Image& image) {
    if (std::ranges::any_of(image.colours(), [](Pixel colour) { return alphaOf(colour) % 255 != 0; }))
        return false;
    ReducedImage reduced = blankFor(image);
    return indexExactly(reduced, image, paletteSize);
}

} // namespace scrollwork
