#include "core/sprites/drawn_part.h"

namespace scrollwork {

PixelRect drawnPart(const Image& picture, PixelRect area) {
    area = area.intersected(picture.bounds());
    PixelRect drawn;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::uint8_t* row = picture.row(y);
        int left = area.x;
        int right = area.right();
        while (left < right && row[left] == 0)
            ++left;
        while (left < right && row[right - 1] == 0)
            --right;
        drawn = drawn.united(PixelRect::fromEdges(left, y, right, y + 1));
    }
    return drawn;
}

} // namespace scrollwork
