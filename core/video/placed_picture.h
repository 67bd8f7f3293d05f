#pragma once

#include "core/model/shape.h"
#include "core/video/surface.h"

namespace scrollwork {

/// An image layer's or an object's picture, stretched to a box and ready to be drawn. Each pixel shows the picture's
/// pixel under its centre.
struct PlacedPicture {
    const Image* image = nullptr;
    const ColourTable* colours = nullptr; ///< For an indexed image.
    Flips flips;
    Pixel tint = opaqueWhite;
    Box box;             ///< In the surface's pixels.
    double rotation = 0; ///< Degrees clockwise, about the box's top-left.
    bool repeatsAcross = false;
    bool repeatsDown = false;
    PixelRect extent; ///< The pixels that it may cover. It is drawn nowhere else.

    void draw(Surface& surface) const;
};

} // namespace scrollwork
