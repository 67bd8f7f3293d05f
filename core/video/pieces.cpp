#include "core/video/pieces.h"

namespace scrollwork {
namespace {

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

} // namespace

std::vector<gba::Piece> piecesOf(const Image& picture, int art) {
    std::vector<gba::Piece> pieces;
    const PixelRect drawn = drawnPart(picture, picture.bounds());
    for (int y = drawn.y; y < drawn.bottom(); y += gba::pieceSide) {
        const PixelRect row = drawnPart(picture, {drawn.x, y, drawn.width, gba::pieceSide});
        for (int x = row.x; x < row.right(); x += gba::pieceSide)
            if (!drawnPart(picture, {x, y, gba::pieceSide, gba::pieceSide}).empty())
                pieces.push_back({std::int16_t(x), std::int16_t(y), art});
    }
    return pieces;
}

} // namespace scrollwork
