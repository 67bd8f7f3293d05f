#pragma once

#include "core/formats/bytes.h"
#include "core/model/image.h"
#include "core/model/palette.h"

#include <optional>

namespace scrollwork {

constexpr int maxPictureSide = 1 << 20;
constexpr std::int64_t maxPicturePixels = 1 << 27;
constexpr std::size_t maxPictureFileSize = 256 * mebibyte;

enum class ColourSource : std::uint8_t {
    Indexed,   ///< The file's own, in its order.
    Missing,   ///< The file has indices but no palette, so they show as greys.
    Exact,     ///< The colours of a true-colour file. If they are indexed, in order of appearance.
    Quantised, ///< A true-colour file has more than fit.
};

/// What a decoder does with a picture that is in true colour, or partly transparent.
enum class TrueColours : std::uint8_t {
    Reduce,       ///< Pixels that are under half opaque become index 0, which is then transparent.
    KeepIfNeeded, ///< It is indexed only if that changes nothing that shows.
    Keep,
};

struct Picture {
    Image image;
    Colours colours;
    std::optional<std::uint8_t> transparent;
    ColourSource source = ColourSource::Indexed;
};

/// A sentence for the user if the colours are not simply the file's.
std::optional<std::string> colourNote(const Picture& picture, const std::string& file);

/// Throws FileError for a size past the limits. Decoders call it before they allocate.
void requirePictureSize(const std::string& file, PixelSize size);

/// Pixel `x` of a row with `bits` to a pixel, the leftmost in the high bits.
inline std::uint8_t packedIndex(const std::uint8_t* row, int x, int bits) {
    return row[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1);
}

/// From four bytes a pixel.
Picture pictureOfRgba(PixelSize size, const Bytes& rgba, TrueColours trueColours = TrueColours::Reduce);

/// These keep the file's own indices, and of a GIF give the first frame. They throw FileError.
Picture decodeBmp(const NamedBuffer& file, TrueColours trueColours = TrueColours::Reduce);
Picture decodeGif(const NamedBuffer& file);
/// Aseprite's header, padded to the later version that Qt knows. Any other file is given back as it is.
NamedBuffer withLongBmpHeader(NamedBuffer file);

/// Reads PNG, PCX, BMP or GIF, whatever the name says. Throws FileError.
Picture decodePicture(const NamedBuffer& file, TrueColours trueColours = TrueColours::Reduce);

} // namespace scrollwork
