#include "core/video/pieces.h"

#include "core/sprites/drawn_part.h"

namespace scrollwork {

std::vector<gba::Piece> piecesOf(const Image& picture, int art) {
    std::vector<gba::Piece> pieces;
    const PixelRect drawn = drawnPart(picture);
    for (int y = drawn.y; y < drawn.bottom(); y += gba::pieceSide) {
        const PixelRect row = drawnPart(picture, {drawn.x, y, drawn.width, gba::pieceSide});
        for (int x = row.x; x < row.right(); x += gba::pieceSide)
            if (!drawnPart(picture, {x, y, gba::pieceSide, gba::pieceSide}).empty())
                pieces.push_back({std::int16_t(x), std::int16_t(y), art});
    }
    return pieces;
}

} // namespace scrollwork
