#include "core/export/export_folder.h"
#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/text_grid.h"

#include <benchmark/benchmark.h>

#include <random>

namespace scrollwork::test {
namespace {

/// One layer of runs of tiles. From 2048 x 2048 on, its export is compressed.
Project stripedProject(int side) {
    Project project = projectOf({"0"});
    project.levels.edit(0).layers.resize(1);
    Grid& cells = project.levels.edit(0).layers[0].cells = Grid({side, side});
    std::mt19937 random(1);
    std::vector<Cell> row(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            row[x] = x > 0 && random() % 8 != 0 ? row[x - 1] : Cell(int(random() % 36));
        cells.writeRow({0, y}, row);
    }
    return project;
}

void exportTmx(benchmark::State& state) {
    const Project project = stripedProject(int(state.range()));
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(build(project, ExportTarget::Tmx));
}
BENCHMARK(exportTmx)->Arg(256)->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);

void openTmx(benchmark::State& state) {
    const ScratchFolder folder;
    Build built = build(stripedProject(int(state.range())), ExportTarget::Tmx);
    writeExport(built, {folder.path()});
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(openFile(folder / built.files.back().name));
}
BENCHMARK(openTmx)->Arg(256)->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork::test
