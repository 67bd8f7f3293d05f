#include "core/formats/numbered_tiles.h"

namespace scrollwork {
namespace {

constexpr PixelSize digitSize{3, 5};
/// One octal digit for each row, from the top.
constexpr int digitShapes[] = {075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717};

constexpr std::uint8_t darkGrounds[] = {8, 16, 2, 26, 21, 9, 17, 1, 30, 3, 22};
constexpr std::uint8_t opaqueBlack = 7;
constexpr std::uint8_t white = 15;
constexpr std::uint8_t yellow = 29;

void drawNumber(Image& image, PixelPos corner, int number, std::uint8_t ink) {
    for (const char digit : std::to_string(number)) {
        forEachPoint(PixelRect::at({}, digitSize), [&](PixelPos dot) {
            if (digitShapes[digit - '0'] >> (digitSize.area() - 1 - dot.y * digitSize.width - dot.x) & 1)
                image.set(corner + dot, ink);
        });
        corner.x += digitSize.width + 1;
    }
}

} // namespace

std::vector<Tile> numberedTiles(int count, bool opaque) {
    std::vector<Tile> tiles;
    for (int number = 0; number < count; ++number) {
        Image image({16, 16});
        if (opaque)
            image.fill(image.bounds(), darkGrounds[number % std::size(darkGrounds)]);
        else
            image.fill({1, 8, 13, 7}, opaqueBlack);
        drawNumber(image, {2, opaque ? 2 : 9}, number, opaque ? white : yellow);
        tiles.push_back({.pixels = std::move(image)});
    }
    return tiles;
}

} // namespace scrollwork
