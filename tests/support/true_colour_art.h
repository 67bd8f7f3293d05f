#pragma once

#include "core/model/project.h"

#include <random>

namespace scrollwork::test {

/// Random colours with every alpha, also under clear pixels.
inline Image colourNoise(PixelSize size, unsigned seed = 1) {
    std::mt19937 random(seed);
    Image image(size, PixelFormat::TrueColour);
    for (Pixel& colour : image.colours())
        colour = Pixel(random());
    return image;
}

/// Adds a true-colour library with a tile of the grid's size for each colour.
inline LibraryId addColours(Project& project, const std::vector<Pixel>& colours) {
    Library library{.name = "Colours", .palette = project.palettes[0].id, .format = PixelFormat::TrueColour};
    for (const Pixel colour : colours)
        library.tiles.push_back({Image({project.tileSize, project.tileSize}, PixelFormat::TrueColour, colour)});
    return add(project, library);
}

} // namespace scrollwork::test
