#include "core/library/library_edits.h"
#include "core/rip/grid_offset.h"
#include "core/rip/ripper.h"

#include <benchmark/benchmark.h>

#include <random>

namespace scrollwork {
namespace {

/// 3840 x 3200 pixels from `kinds` noisy tiles, half of them mirrored.
Sheet levelPicture(std::int64_t kinds) {
    std::mt19937 random(1);
    std::vector<Image> tiles(kinds, Image({16, 16}));
    for (Image& tile : tiles)
        std::ranges::generate(tile.pixels(), [&] { return std::uint8_t(random()); });
    Sheet picture{"Level", Image({3840, 3200})};
    for (Rgb& colour : picture.colours)
        colour = {std::uint8_t(random()), std::uint8_t(random()), std::uint8_t(random())};
    forEachPoint(cellsUnder(picture.image.bounds(), 16), [&](CellPos cell) {
        const Image tile = tiles[random() % kinds].turned({.horizontal = random() % 2 == 0});
        picture.image.overwrite(cornerOf(cell, 16), tile, tile.bounds());
    });
    return picture;
}

void ripPictureExactly(benchmark::State& state) {
    const Sheet picture = levelPicture(state.range(0));
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(projectOfPicture(picture));
}
BENCHMARK(ripPictureExactly)->Arg(240)->Arg(4000)->Arg(200'000)->Unit(benchmark::kMillisecond);

void ripPictureTo240Tiles(benchmark::State& state) {
    const LevelPicture picture{levelPicture(state.range(0))};
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(ripAsProject(16, {&picture, 1}, {.budget = 240}));
}
BENCHMARK(ripPictureTo240Tiles)->Arg(500)->Arg(4000)->Unit(benchmark::kMillisecond);

void findOffsetOfPicture(benchmark::State& state) {
    const Sheet picture = levelPicture(240);
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(findGridOffset(picture.image, 16));
}
BENCHMARK(findOffsetOfPicture)->Unit(benchmark::kMillisecond);

void mergeAndRenumber(benchmark::State& state) {
    const LevelPicture picture{levelPicture(4000)};
    Project ripped = ripAsProject(16, {&picture, 1}, {.flips = false}).project;
    const int side = int(state.range(0));
    for (Layer& layer : ripped.levels.edit(0).layers) {
        const Grid part = std::exchange(layer.cells, Grid({side, side}));
        forEachPoint(cellsUnder({0, 0, side, side}, 200), [&](CellPos copy) {
            layer.cells.overwrite({copy.x * 200, copy.y * 200}, part);
        });
    }
    for ([[maybe_unused]] const auto iteration : state) {
        Project project = ripped;
        renumber(project, project.libraries[0].id, mergingDuplicates(project.libraries[0], 16, true));
        benchmark::DoNotOptimize(project);
    }
}
BENCHMARK(mergeAndRenumber)->Arg(200)->Arg(4096)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork
