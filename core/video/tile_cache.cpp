#include "core/video/tile_cache.h"

namespace scrollwork {
namespace {

template <class ColourAt>
Pixel averageOver(PixelRect area, ColourAt colourAt) {
    if (area.size().area() <= 1)
        return colourAt(area.corner());
    // A few samples each way look the same as all of them, and keep large tiles quick.
    const int across = std::max(1, area.width / 6) | 1;
    const int down = std::max(1, area.height / 6) | 1;
    std::array<Pixel, 4> sums{};
    Pixel samples = 0;
    for (int y = area.y; y < area.bottom(); y += down)
        for (int x = area.x; x < area.right(); x += across, ++samples) {
            const Pixel colour = colourAt(PixelPos{x, y});
            sums = {sums[0] + (colour & 255), sums[1] + (colour >> 8 & 255), sums[2] + (colour >> 16 & 255),
                    sums[3] + (colour >> 24)};
        }
    return sums[0] / samples | sums[1] / samples << 8 | sums[2] / samples << 16 | sums[3] / samples << 24;
}

} // namespace

TileCache::TileCache(const Library& library, const ColourTable& colours, Style style)
    : m_library(library), m_colours(colours), m_style(style) {
    for (Pixel& colour : m_colours)
        colour = premultiplied(colour, style.tint);
}

PixelRect TileCache::scaledBounds(Cell cell) const {
    const int side = m_style.side;
    if (side == 1)
        return {0, 0, 1, 1};
    const PixelRect whole = m_library.boundsOf(cell, m_style.tileSize);
    const int fills = m_style.fitsCells ? std::max({m_style.tileSize, whole.width, whole.height}) : m_style.tileSize;
    const auto scaled = [&](int length) { return std::max(1, (length * side + fills / 2) / fills); };
    const PixelSize size{scaled(whole.width), scaled(whole.height)};
    if (m_style.fitsCells)
        return PixelRect::at({(side - size.width) / 2, (side - size.height) / 2}, size);
    return PixelRect::at({floorDiv(whole.x * side, fills), floorDiv(whole.bottom() * side, fills) - size.height}, size);
}

void TileCache::make(Cell cell, std::size_t key) {
    m_pictures.resize(std::max(m_pictures.size(), key + 1));
    const Tile* tile = m_library.tileOf(cell);
    if (!tile) {
        m_pictures[key].cover = Cover::Nothing;
        return;
    }
    const Image& image = *tile->pixels;
    const PixelSize shown = m_library.boundsOf(cell, m_style.tileSize).size();
    const auto colourAt = [&, flips = cell.flips()](PixelPos at) {
        const Pixel pixel = image.pixel(flips.source(at, shown));
        return image.isTrueColour() ? premultiplied(pixel, m_style.tint) : m_colours[pixel];
    };

    const PixelRect bounds = scaledBounds(cell);
    const auto edge = [](int step, int steps, int length) { return int(std::int64_t(step) * length / steps); };
    std::vector<Pixel>& pixels = m_pixels.emplace_back();
    pixels.reserve(bounds.size().area());
    forEachPoint(PixelRect::at({}, bounds.size()), [&](PixelPos at) {
        if (bounds.size() == shown)
            return pixels.push_back(colourAt(at));
        const PixelPos first{edge(at.x, bounds.width, shown.width), edge(at.y, bounds.height, shown.height)};
        const PixelRect area =
            PixelRect::fromEdges(first.x, first.y, std::max(first.x + 1, edge(at.x + 1, bounds.width, shown.width)),
                                 std::max(first.y + 1, edge(at.y + 1, bounds.height, shown.height)));
        pixels.push_back(averageOver(area, colourAt));
    });
    m_bytes += pixels.size() * sizeof(Pixel);

    const auto all = [&](int alpha) {
        return std::ranges::all_of(pixels, [=](Pixel pixel) { return alphaOf(pixel) == alpha; });
    };
    m_pictures[key] = {pixels.data(), pixels[0], all(0) ? Cover::Nothing : all(255) ? Cover::All : Cover::Part, bounds};
}

} // namespace scrollwork
