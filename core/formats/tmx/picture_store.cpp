#include "core/formats/tmx/picture_store.h"

#include "core/formats/pcx.h"
#include "core/formats/qt_picture.h"

namespace scrollwork::tmx {
namespace {

void applyColourKey(Picture& picture, Rgb key) {
    std::ranges::replace(picture.image.colours(), colourOf(key), colourOf(key, 0));
    for (std::uint8_t& index : picture.image.pixels())
        if (picture.colours[index] == key) {
            picture.transparent = picture.transparent.value_or(index);
            index = *picture.transparent;
        }
}

} // namespace

Picture decodeAnyPicture(const NamedBuffer& file) {
    // Qt would lose the indices of these.
    const std::string_view start = asText(file.bytes);
    if (start.starts_with("\x89PNG") || start.starts_with("BM") || start.starts_with("GIF8") ||
        start.starts_with(char(pcxSignature)))
        return decodePicture(file, TrueColours::Keep);
    const QImage image = decodeWithQt(file).convertToFormat(QImage::Format_RGBA8888);
    return {.image = imageOfRgba({image.width(), image.height()}, image.constBits()), .source = ColourSource::Exact};
}

const Picture& PictureStore::operator[](const ImageSource& image) {
    const decltype(m_pictures)::key_type name{image.referrer, image.path, image.key,
                                              image.path.empty() ? &image : nullptr};
    if (const auto known = m_pictures.find(name); known != m_pictures.end())
        return known->second;
    if (m_pixels > maxPicturePixels)
        throw FileError(m_map.file,
                        Words::tr("the tilesets have more than the limit of %1 pixels").with(maxPicturePixels));
    Picture picture = m_sources.decode(image.path.empty() ? NamedBuffer{image.referrer, image.embedded}
                                                          : m_sources.fetch(image.referrer, image.path));
    m_pixels += picture.image.size().area();
    if (image.key)
        applyColourKey(picture, *image.key);
    return m_pictures[name] = std::move(picture);
}

} // namespace scrollwork::tmx
