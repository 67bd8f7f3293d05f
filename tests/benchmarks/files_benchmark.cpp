#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "core/targets/render.h"
#include "core/targets/target.h"
#include "tests/support/scratch_folder.h"

#include <benchmark/benchmark.h>

namespace scrollwork {
namespace {

/// The sample's first level, repeated to fill the benchmark's columns and rows.
Project repeatedSample(const benchmark::State& state) {
    Project project = openSample(Sample::Lantern);
    Level level = project.levels[0];
    const CellSize original = level.size();
    const CellSize size{int(state.range(0)), int(state.range(1))};
    for (Layer& layer : level.layers) {
        Grid cells(size);
        for (int y = 0; y < size.height; y += original.height)
            for (int x = 0; x < size.width; x += original.width)
                cells.overwrite({x, y}, layer.cells);
        layer.cells = cells;
    }
    project.levels = {};
    project.levels.append(level);
    return project;
}

void openProjectFile(benchmark::State& state) {
    const test::ScratchFolder folder;
    saveProject(repeatedSample(state), folder / "A.scrollwork");
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(openFile(folder / "A.scrollwork"));
}

void saveAfterPaintingACell(benchmark::State& state) {
    const test::ScratchFolder folder;
    Project project = repeatedSample(state);
    saveProject(project, folder / "A.scrollwork");
    int column = 0;
    for ([[maybe_unused]] auto pass : state) {
        Grid& cells = project.levels.edit(0).layers[0].cells;
        const CellPos cell{column++ % cells.size().width, 0};
        cells.set(cell, Cell(cells.at(cell).tile() == 1 ? 2 : 1));
        saveProject(project, folder / "A.scrollwork");
    }
}

void checkForDos(benchmark::State& state) {
    const Project project = repeatedSample(state);
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(check(project, Target::Dos));
}

void buildSampleForDos(benchmark::State& state) {
    const Project project = openSample(Sample::Lantern);
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(build(project, ExportTarget::Dos));
}

void renderToPng(benchmark::State& state) {
    const Project project = repeatedSample(state);
    for ([[maybe_unused]] auto pass : state)
        renderLevelPng(project, project.levels[0], [](ByteView piece) { benchmark::DoNotOptimize(piece); });
}

BENCHMARK(openProjectFile)->Args({240, 200})->Args({4096, 4096})->Unit(benchmark::kMillisecond);
BENCHMARK(saveAfterPaintingACell)->Args({240, 200})->Args({4096, 4096})->Unit(benchmark::kMillisecond);
BENCHMARK(checkForDos)->Args({240, 200})->Args({4096, 4096})->Unit(benchmark::kMillisecond);
BENCHMARK(buildSampleForDos)->Unit(benchmark::kMillisecond);
BENCHMARK(renderToPng)->Args({240, 200})->Args({1024, 1024})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork
