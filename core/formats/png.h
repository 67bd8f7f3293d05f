#pragma once

#include "core/formats/picture.h"

namespace scrollwork {

/// If an indexed file has several transparent entries, they are merged into the first. Throws FileError.
Picture decodePng(const NamedBuffer& file, TrueColours trueColours = TrueColours::Reduce);

Bytes encodePng(const Picture& picture);

struct PngLayout {
    PixelSize size;
    std::optional<Colours> colours; ///< Without them a row has four bytes a pixel, RGBA.
    std::optional<std::uint8_t> transparent;
};

/// Asks for each row once, from the top, so that the picture need never be in memory.
void streamPng(const PngLayout& layout, const std::function<const std::uint8_t*(int y)>& rowAt, const ByteSink& sink);

} // namespace scrollwork
