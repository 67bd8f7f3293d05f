#include "core/video/subsprites.h"

#include "core/sprites/drawn_part.h"

namespace scrollwork {

std::vector<gba::Subsprite> subspritesOf(const Image& picture, int art) {
    std::vector<gba::Subsprite> subsprites;
    const PixelRect drawn = drawnPart(picture);
    for (int y = drawn.y; y < drawn.bottom(); y += gba::subspriteSide) {
        const PixelRect row = drawnPart(picture, {drawn.x, y, drawn.width, gba::subspriteSide});
        for (int x = row.x; x < row.right(); x += gba::subspriteSide)
            if (!drawnPart(picture, {x, y, gba::subspriteSide, gba::subspriteSide}).empty())
                subsprites.push_back({std::int16_t(x), std::int16_t(y), art});
    }
    return subsprites;
}

} // namespace scrollwork
