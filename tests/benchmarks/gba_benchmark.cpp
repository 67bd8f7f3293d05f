#include "core/play/session.h"
#include "core/storage/open.h"
#include "core/targets/target.h"
#include "core/video/renderer.h"

#include <benchmark/benchmark.h>

namespace scrollwork {
namespace {

/// Ember's first level without its rooms, repeated to fill the size that the arguments give.
Project emberOfSize(const benchmark::State& state) {
    Project project = openSample(Sample::Ember);
    Level& level = project.levels.edit(0);
    level.rooms = {};
    for (Layer& layer : level.layers) {
        Grid cells({int(state.range(0)), int(state.range(1))});
        for (int y = 0; y < cells.size().height; y += layer.cells.size().height)
            for (int x = 0; x < cells.size().width; x += layer.cells.size().width)
                cells.overwrite({x, y}, layer.cells);
        layer.cells = cells;
    }
    return project;
}

void gbaBuildSample(benchmark::State& state) {
    const Project project = openSample(Sample(state.range(0)));
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(build(project, ExportTarget::Gba));
}

void gbaCheck(benchmark::State& state) {
    const Project project = emberOfSize(state);
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(check(project, Target::Gba));
}

void gbaPreviewEdit(benchmark::State& state) {
    Project project = emberOfSize(state);
    const Scene scene = PlaySession(project, project.levels[0].id).scene();
    Renderer renderer(project);
    int tile = 0;
    for ([[maybe_unused]] auto round : state) {
        project.levels.edit(0).layers[1].cells.set({5, 5}, Cell(++tile % 20));
        renderer.setProject(project);
        renderer.draw(scene);
    }
}

BENCHMARK(gbaBuildSample)->Arg(int(Sample::Ember))->Arg(int(Sample::Lantern))->Unit(benchmark::kMillisecond);
BENCHMARK(gbaCheck)->Args({240, 200})->Args({2000, 2000})->Args({4096, 4096})->Unit(benchmark::kMillisecond);
BENCHMARK(gbaPreviewEdit)->Args({240, 200})->Args({4096, 4096})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork
