#pragma once

#include "core/formats/picture.h"

namespace scrollwork {

constexpr std::uint8_t pcxSignature = 10;

/// Reads mono, packed, planar, 256-colour, RGB and RGBA files, coded or raw. Throws FileError.
Picture decodePcx(const NamedBuffer& file, TrueColours trueColours = TrueColours::Reduce);

/// Reads only the header. Throws FileError.
PixelSize pcxSizeOf(const NamedBuffer& file);

/// A 256-colour file, byte for byte as the Fastgraph library writes a picture whose first row is `top` on the screen.
Bytes encodePcx(const Image& image, const Colours& colours, int top = 0);

} // namespace scrollwork
