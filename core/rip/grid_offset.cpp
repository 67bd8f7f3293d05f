#include "core/rip/grid_offset.h"

namespace scrollwork {
namespace {

constexpr int sampleSide = 1024;

PixelRect busiestPart(const Image& picture) {
    const PixelSize size{std::min(picture.width(), sampleSide), std::min(picture.height(), sampleSide)};
    PixelRect best;
    int most = -1;
    forEachPoint(cellsUnder(picture.bounds(), sampleSide), [&](CellPos place) {
        const PixelRect part = PixelRect::at({std::min(place.x * sampleSide, picture.width() - size.width),
                                              std::min(place.y * sampleSide, picture.height() - size.height)},
                                             size);
        int edges = 0;
        for (int y = part.y; y < part.bottom(); y += 7)
            for (int x = part.x + 1; x < part.right(); ++x)
                edges += picture.pixel({x, y}) != picture.pixel({x - 1, y});
        if (edges > most) {
            most = edges;
            best = part;
        }
    });
    return best;
}

/// Turns each value into a rolling hash of the `length` values from it on, `step` apart.
void hashRuns(std::vector<std::uint64_t>& values, std::size_t step, int length, std::uint64_t base) {
    std::uint64_t leaving = 1;
    for (int power = 0; power < length; ++power)
        leaving *= base;
    std::uint64_t* value = values.data();
    const std::size_t count = values.size();
    for (std::size_t index = count; index-- > step;)
        value[index - step] += value[index] * base;
    for (std::size_t index = 0; index + step * length < count; ++index)
        value[index] -= value[index + step * length] * leaving;
}

} // namespace

PixelPos findGridOffset(const Image& picture, int tileSize) {
    const PixelRect part = busiestPart(picture);
    const Image sample = picture.copied(part);
    std::vector<std::uint64_t> hashes(sample.pixels().begin(), sample.pixels().end());
    hashes.insert(hashes.end(), sample.colours().begin(), sample.colours().end());
    hashRuns(hashes, 1, tileSize, 0x9e3779b97f4a7c15);
    hashRuns(hashes, part.width, tileSize, 0xc2b2ae3d27d4eb4f);

    // Every offset is judged on the same number of tiles.
    const CellRect places{0, 0, (part.width + 1) / tileSize - 1, (part.height + 1) / tileSize - 1};
    std::vector<std::uint64_t> tiles;
    const auto varietyAt = [&](PixelPos offset) {
        const PixelPos first{floorMod(offset.x - part.x, tileSize), floorMod(offset.y - part.y, tileSize)};
        tiles.clear();
        forEachPoint(places, [&](CellPos place) {
            const PixelPos corner = first + cornerOf(place, tileSize);
            tiles.push_back(hashes[corner.y * part.width + corner.x]);
        });
        std::ranges::sort(tiles);
        return int(std::unique(tiles.begin(), tiles.end()) - tiles.begin());
    };
    PixelPos best;
    int fewest = varietyAt(best) * 9 / 10;
    forEachPoint(PixelRect{0, 0, tileSize, tileSize}, [&](PixelPos offset) {
        if (const int variety = varietyAt(offset); variety < fewest) {
            fewest = variety;
            best = offset;
        }
    });
    return best;
}

} // namespace scrollwork
