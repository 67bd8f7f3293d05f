#include "tests/benchmarks/stalls/tenfold.h"

#include "core/paint/ink.h"

namespace scrollwork::test {

Project tenfold(Project sample) {
    constexpr int times = 10;
    constexpr CellSize large{760, 630};
    constexpr std::size_t objectCount = 500;
    const Project small = sample;
    for (int copy = 1; copy < times; ++copy) {
        for (Level level : small.levels) {
            level.name += ' ' + std::to_string(copy);
            level.layers.back().cells.set({copy, 0}, Cell(0));
            add(sample, std::move(level));
        }
        for (int index = 0; index < small.libraries.size(); ++index)
            for (Tile tile : small.libraries[index].tiles) {
                tile.pixels.edit().pixels()[copy] ^= 1;
                sample.libraries.edit(index).tiles.push_back(std::move(tile));
            }
    }

    Level& first = sample.levels.edit(0);
    const CellSize period = first.size();
    for (Layer& layer : first.layers) {
        const Ink ink{.pattern = layer.cells};
        layer.cells = Grid(large);
        fillRegion(layer.cells, Region(layer.cells.bounds()), ink);
    }
    const int across = large.width / period.width;
    for (int copy = 1; first.objects.size() < objectCount; ++copy)
        for (Object object : small.levels[0].objects) {
            const CellPos corner{copy % across * period.width,
                                 copy / across * period.height % (large.height - period.height)};
            object.bounds = object.bounds.moved(cornerOf(corner, sample.tileSize));
            if (object.kind != ObjectKind::Start)
                first.objects.append(std::move(object));
        }
    return sample;
}

} // namespace scrollwork::test
