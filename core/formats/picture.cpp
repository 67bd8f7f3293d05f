#include "core/formats/picture.h"

#include "core/colours/colour_reduction.h"
#include "core/formats/file_error.h"
#include "core/formats/pcx.h"
#include "core/formats/png.h"
#include "core/text/words.h"

namespace scrollwork {
std::optional<std::string> colourNote(const Picture& picture, const std::string& file) {
    if (picture.source == ColourSource::Missing)
        return Words::tr("%1 has no palette.").with(file);
    if (picture.source == ColourSource::Quantised)
        return Words::tr("%1 has more than 256 colours, so they were reduced.").with(file);
    return {};
}

void requirePictureSize(const std::string& file, PixelSize size) {
    if (size.width <= 0 || size.height <= 0)
        throw FileError(file, Words::tr("the header gives the impossible size %1").with(size));
    if (std::max(size.width, size.height) > maxPictureSide || std::int64_t(size.width) * size.height > maxPicturePixels)
        throw FileError(file, Words::tr("the picture is %1, and the limit is %2 pixels").with(size, maxPicturePixels));
}

Picture pictureOfRgba(PixelSize size, const Bytes& rgba, TrueColours trueColours) {
    Image image = imageOfRgba(size, rgba.data());
    if (trueColours == TrueColours::Keep || (trueColours == TrueColours::KeepIfNeeded && !fitsPalette(image)))
        return {.image = std::move(image), .source = ColourSource::Exact};
    ReducedImage reduced = reducedToPalette(image);
    return {std::move(reduced.image), reduced.colours, reduced.transparent,
            reduced.quantised ? ColourSource::Quantised : ColourSource::Exact};
}

Picture decodePicture(const NamedBuffer& file, TrueColours trueColours) {
    if (asText(file.bytes).starts_with("\x89PNG"))
        return decodePng(file, trueColours);
    if (asText(file.bytes).starts_with("GIF8"))
        return decodeGif(file);
    if (asText(file.bytes).starts_with("BM"))
        return decodeBmp(file, trueColours);
    if (!file.bytes.empty() && file.bytes[0] == pcxSignature)
        return decodePcx(file, trueColours);
    throw FileError(file.name, file.bytes.empty() ? Words::tr("the file is empty")
                                                  : Words::tr("this is not a PNG, PCX, BMP or GIF picture"));
}

} // namespace scrollwork
