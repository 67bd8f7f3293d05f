#include "core/model/image.h"

#include <cstring>

namespace scrollwork {

Image::Image(PixelSize size, PixelFormat format, Pixel value) : m_size(size), m_format(format) {
    const std::size_t count = std::size_t(size.width) * size.height;
    if (isTrueColour())
        m_colours.assign(count, value);
    else
        m_indices.assign(count, std::uint8_t(value));
}

void Image::fill(PixelRect area, Pixel value) {
    area = area.intersected(bounds());
    for (int y = area.y; y < area.bottom(); ++y)
        if (isTrueColour())
            std::fill_n(colourRow(y) + area.x, area.width, value);
        else
            std::memset(row(y) + area.x, int(value), area.width);
}

void Image::overwrite(PixelPos corner, const Image& source, PixelRect from) {
    const PixelPos shift = corner - from.corner();
    const PixelRect area = from.intersected(source.bounds()).moved(shift).intersected(bounds());
    for (int y = area.y; y < area.bottom(); ++y)
        if (isTrueColour())
            std::memmove(colourRow(y) + area.x, source.colourRow(y - shift.y) + area.x - shift.x,
                         area.width * sizeof(Pixel));
        else
            std::memmove(row(y) + area.x, source.row(y - shift.y) + area.x - shift.x, area.width);
}

Image Image::copied(PixelRect area, Pixel outside) const {
    Image copy(area.size(), m_format, outside);
    copy.overwrite({}, *this, area);
    return copy;
}

Image Image::turned(Flips flips) const {
    Image copy(flips.diagonal ? PixelSize{height(), width()} : m_size, m_format);
    forEachPoint(copy.bounds(), [&](PixelPos pos) { copy.set(pos, pixel(flips.source(pos, copy.size()))); });
    return copy;
}

Image Image::scaled(PixelSize size) const {
    Image copy(size, m_format);
    forEachPoint(copy.bounds(), [&](PixelPos pos) {
        copy.set(pos,
                 pixel({(2 * pos.x + 1) * width() / (2 * size.width), (2 * pos.y + 1) * height() / (2 * size.height)}));
    });
    return copy;
}

bool Image::contains(Pixel value) const {
    return std::ranges::find(m_indices, value) != m_indices.end() ||
           std::ranges::find(m_colours, value) != m_colours.end();
}

void Image::replace(Pixel from, Pixel to) {
    std::ranges::replace(m_indices, from, std::uint8_t(to));
    std::ranges::replace(m_colours, from, to);
}

} // namespace scrollwork
