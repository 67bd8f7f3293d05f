#pragma once

#include "core/model/true_colour.h"

namespace scrollwork {

struct ReducedImage {
    Image image;
    Colours colours;
    std::optional<std::uint8_t> transparent; ///< Index 0, if any pixel is under half opaque.
    bool quantised = false;                  ///< Otherwise the colours are the image's, in order of appearance.
};

/// Indexes a true-colour image. If it has more than `most` colours, so many are chosen to stand for them.
ReducedImage reducedToPalette(const Image& image, int most = paletteSize);

/// Whether reducedToPalette would change nothing that shows.
bool fitsPalette(const Image& image);

} // namespace scrollwork
