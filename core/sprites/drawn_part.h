#pragma once

#include "core/model/image.h"

namespace scrollwork {

/// The bounds of the pixels in `area` that are not index 0, which a sprite does not draw.
PixelRect drawnPart(const Image& picture, PixelRect area);

inline PixelRect drawnPart(const Image& picture) {
    return drawnPart(picture, picture.bounds());
}

} // namespace scrollwork
