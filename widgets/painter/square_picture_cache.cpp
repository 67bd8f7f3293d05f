#include "widgets/painter/square_picture_cache.h"

#include "widgets/painter/pictures.h"

#include <QPainter>

#include <bit>

namespace scrollwork {
namespace {

using ColourTable = std::array<QRgb, paletteSize>;

QRgb averageColour(const Image& tile, Flips flips, PixelRect area, const ColourTable& colours) {
    // A few samples each way look the same as all of them, and keep 128-pixel tiles quick.
    const int step = std::max(1, area.width / 6) | 1;
    std::array<int, 4> sums{};
    int samples = 0;
    for (int y = area.y; y < area.bottom(); y += step)
        for (int x = area.x; x < area.right(); x += step, ++samples) {
            const QRgb colour = colours[tile.at(flips.source(PixelPos{x, y}, tile.size()))];
            sums = {sums[0] + qRed(colour), sums[1] + qGreen(colour), sums[2] + qBlue(colour),
                    sums[3] + qAlpha(colour)};
        }
    return qRgba(sums[0] / samples, sums[1] / samples, sums[2] / samples, sums[3] / samples);
}

} // namespace

SquarePictureCache::SquarePictureCache(int side, Draw draw) : m_side(side), m_draw(std::move(draw)) {}

void SquarePictureCache::make(std::uint16_t key) {
    std::vector<QRgb>& pixels = m_pixels.emplace_back(m_side * m_side);
    m_draw(key, pixels.data());
    const auto all = [&](int alpha) {
        return std::ranges::all_of(pixels, [=](QRgb pixel) { return qAlpha(pixel) == alpha; });
    };
    m_pictures.resize(std::max<std::size_t>(m_pictures.size(), key + 1));
    m_pictures[key] = {pixels.data(), pixels[0], all(0) ? Cover::Nothing : all(255) ? Cover::All : Cover::Part};
}

SquarePictureCache
SquarePictureCache::painted(int side, const std::function<void(QPainter&, const QRectF&, std::uint16_t)>& paint) {
    return {side, [side, paint](std::uint16_t key, QRgb* pixels) {
                QImage picture(reinterpret_cast<uchar*>(pixels), side, side, QImage::Format_ARGB32_Premultiplied);
                QPainter painter(&picture);
                paint(painter, picture.rect(), key);
            }};
}

SquarePictureCache SquarePictureCache::ofTiles(const Library& library, const Colours& colours, int side,
                                               std::uint8_t opacity) {
    ColourTable table{};
    for (int index = 0; index < paletteSize; ++index)
        if (library.transparent != index)
            table[index] = qPremultiply((rgbOf(colours[index]) & RGB_MASK) | opacity << 24);

    return {side, [&library, table, side](std::uint16_t key, QRgb* pixels) {
                const auto cell = std::bit_cast<Cell>(key);
                const Tile* tile = library.tileOf(cell);
                if (!tile)
                    return;
                const Image& picture = *tile->pixels;
                const auto edge = [&](int step) { return step * picture.width() / side; };
                forEachPoint(PixelRect{0, 0, side, side}, [&](PixelPos at) {
                    *pixels++ =
                        side == picture.width()
                            ? table[picture.at(cell.flips().source(at, picture.size()))]
                            : averageColour(
                                  picture, cell.flips(),
                                  PixelRect::fromEdges(edge(at.x), edge(at.y), edge(at.x + 1), edge(at.y + 1)), table);
                });
            }};
}

} // namespace scrollwork
