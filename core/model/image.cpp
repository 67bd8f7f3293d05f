#include "core/model/image.h"

#include <cstring>

namespace scrollwork {

void Image::fill(PixelRect area, std::uint8_t index) {
    area = area.intersected(bounds());
    for (int y = area.y; y < area.bottom(); ++y)
        std::memset(row(y) + area.x, index, area.width);
}

void Image::overwrite(PixelPos corner, const Image& source, PixelRect from) {
    const PixelPos shift = corner - from.corner();
    const PixelRect area = from.intersected(source.bounds()).moved(shift).intersected(bounds());
    for (int y = area.y; y < area.bottom(); ++y)
        std::memmove(row(y) + area.x, source.row(y - shift.y) + area.x - shift.x, area.width);
}

Image Image::copied(PixelRect area, std::uint8_t outside) const {
    Image copy(area.size(), outside);
    copy.overwrite({}, *this, area);
    return copy;
}

Image Image::turned(Flips flips) const {
    Image copy(flips.diagonal ? PixelSize{height(), width()} : m_size);
    forEachPoint(copy.bounds(), [&](PixelPos pos) { copy.set(pos, at(flips.source(pos, copy.size()))); });
    return copy;
}

Image Image::scaled(PixelSize size) const {
    Image copy(size);
    forEachPoint(copy.bounds(), [&](PixelPos pos) {
        copy.set(pos,
                 at({(2 * pos.x + 1) * width() / (2 * size.width), (2 * pos.y + 1) * height() / (2 * size.height)}));
    });
    return copy;
}

} // namespace scrollwork
