#pragma once

#include "core/library/sheet_import.h"
#include "tests/support/plain_drawing.h"

#include <random>

namespace scrollwork::test {

inline std::vector<Rgb> coloursOf(const Image& image, const Colours& colours) {
    std::vector<Rgb> picture;
    for (const std::uint8_t index : image.pixels())
        picture.push_back(colours[index]);
    return picture;
}

inline std::vector<Rgb> lookOf(const Project& project, const Level& level, PixelRect area) {
    return coloursOf(drawLevel(project, level, area), shownColours(project, level));
}

inline std::vector<Rgb> lookOf(const Project& project, int level = 0) {
    return lookOf(project, project.levels[level], pixelsOf(project.levels[level].bounds(), project.tileSize));
}

/// Random pixels from the first `indices` of 256 different colours.
inline Sheet noise(PixelSize size, int indices, unsigned seed = 1) {
    std::minstd_rand random(seed);
    Sheet sheet{"Noise", Image(size)};
    for (std::uint8_t& index : sheet.image.pixels())
        index = std::uint8_t(random() / 256 % indices);
    for (int index = 0; index < paletteSize; ++index)
        sheet.colours[index] = {std::uint8_t(index * 4), std::uint8_t(index / 64 * 60), 77};
    return sheet;
}

} // namespace scrollwork::test
