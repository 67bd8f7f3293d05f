#pragma once

#include "core/model/image.h"
#include "core/model/palette.h"

#include <QImage>

#include <optional>

namespace scrollwork {

inline QRgb rgbOf(Rgb colour) {
    return qRgb(colour.red, colour.green, colour.blue);
}

/// A copy in colour that QPainter draws quickly.
QImage toQImage(const Image& image, const Colours& colours, std::optional<std::uint8_t> transparent = std::nullopt);

} // namespace scrollwork
