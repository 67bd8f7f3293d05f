#include "core/video/placed_tiles.h"

#include "core/video/cell_samples.h"

#include <cstring>
#include <numeric>

namespace scrollwork {
namespace {

void layDown(Surface& surface, const TileCache::Picture& picture, PixelPos cellCorner) {
    const PixelRect place = picture.bounds.moved(cellCorner);
    const PixelRect area = place.intersected(surface.area());
    if (area.empty() || picture.cover == TileCache::Cover::Nothing)
        return;
    const std::ptrdiff_t stride = surface.area().width;
    const Pixel* from = picture.pixels + std::ptrdiff_t(area.y - place.y) * place.width + (area.x - place.x);
    Pixel* const to = surface.at(area.corner());
    for (int y = 0; y < area.height; ++y, from += place.width)
        if (area.width < 4)
            for (int x = 0; x < area.width; ++x)
                to[y * stride + x] = blended(to[y * stride + x], from[x]);
        else if (picture.cover == TileCache::Cover::All && area.width >= 8)
            std::memcpy(to + y * stride, from, area.width * sizeof(Pixel));
        else
            blendRow(to + y * stride, from, area.width);
}

} // namespace

void PlacedTiles::draw(Surface& surface, int side, std::optional<std::int64_t> milliseconds) const {
    const PixelPos origin = (Vertex::at(offset) * (double(side) / tileSize)).rounded();
    const CellRect under = cellsUnder(surface.area().moved(PixelPos() - origin), side);
    const CellRect cells = CellRect::fromEdges(under.x - reach.right() + 1, under.y - reach.bottom() + 1,
                                               under.right() - reach.x, under.bottom() - reach.y)
                               .intersected(sources.front().cells.bounds());
    if (cells.empty())
        return;
    std::vector<int> columns(cells.width);
    std::iota(columns.begin(), columns.end(), cells.x);

    struct Found {
        int x;
        Cell cell;
        TileCache* tiles;
    };
    const auto lay = [&](Found found, int y) {
        const Cell shown = milliseconds ? found.tiles->library().animated(found.cell, *milliseconds) : found.cell;
        layDown(surface, (*found.tiles)[shown], origin + cornerOf({found.x, y}, side));
    };
    const bool upwards = order == TileOrder::RightUp || order == TileOrder::LeftUp;
    const int direction = order == TileOrder::LeftDown || order == TileOrder::LeftUp ? -1 : 1;
    std::vector<Found> row;
    for (int step = 0; step < cells.height; ++step) {
        const int y = upwards ? cells.bottom() - 1 - step : cells.y + step;
        row.clear();
        for (const Source& source : sources)
            forEachSample(source.cells, y, columns, [&](int sample, Cell cell) {
                if (overlaps)
                    row.push_back({cells.x + sample, cell, source.tiles});
                else
                    lay({cells.x + sample, cell, source.tiles}, y);
            });
        std::ranges::sort(row, {}, [direction](const Found& found) { return direction * found.x; });
        for (const Found found : row)
            lay(found, y);
    }
}

void PlacedTiles::drawSampled(Surface& surface, double zoom) const {
    const PixelRect area = surface.area();
    const CellSize size = sources.front().cells.size();
    const double cellsPerPixel = 1 / (zoom * tileSize);
    const Vertex shift = Vertex::at(offset) * (1.0 / tileSize);

    std::vector<int> columns;
    columns.reserve(area.width);
    int left = area.x;
    for (int x = area.x; x < area.right(); ++x) {
        if (const double column = (x + 0.5) * cellsPerPixel - shift.x; column < 0)
            left = x + 1;
        else if (column < size.width)
            columns.push_back(int(column));
    }
    for (int y = area.y; y < area.bottom() && !columns.empty(); ++y) {
        const double row = (y + 0.5) * cellsPerPixel - shift.y;
        if (row < 0 || row >= size.height)
            continue;
        Pixel* const line = surface.at({left, y});
        for (const Source& source : sources)
            forEachSample(source.cells, int(row), columns, [line, &tiles = *source.tiles](int sample, Cell cell) {
                line[sample] = blended(line[sample], tiles[cell].first);
            });
    }
}

} // namespace scrollwork
