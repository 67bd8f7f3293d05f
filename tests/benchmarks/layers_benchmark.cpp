// Twenty full layers of translucent true-colour tiles, in a window of 1920 x 1080: from the input to the end of the
// repaint.

#include "core/storage/open.h"
#include "tests/benchmarks/application.h"
#include "tests/support/qt/editor_driver.h"
#include "tests/support/true_colour_art.h"

#include <benchmark/benchmark.h>

namespace scrollwork::test {
namespace {

Project translucentLayers() {
    constexpr int tileCount = 256;
    constexpr CellSize size{240, 200};
    Project project = openSample(Sample::Lantern);
    project.target = Target::Free;
    const LibraryId id = addColours(project, {});
    for (int tile = 0; tile < tileCount; ++tile)
        project.libraries.edit(id).tiles.push_back({colourNoise({project.tileSize, project.tileSize}, tile)});

    std::mt19937 random(1);
    std::vector<Layer>& layers = project.levels.edit(0).layers = {};
    for (int index = 0; index < 20; ++index) {
        Layer& layer = layers.emplace_back(Layer{.name = std::to_string(index), .cells = Grid(size), .library = id});
        layer.style.opacity = 50 + index;
        forEachPoint(layer.cells.bounds(), [&](CellPos at) { layer.cells.set(at, Cell(int(random() % tileCount))); });
    }
    return project;
}

struct LayersWindow : EditorDriver {
    LayersWindow() : EditorDriver(translucentLayers()) {
        window.resize(1920, 1080);
        QApplication::processEvents();
        canvas.centreOn({1000, 1000});
        QTest::qWait(250);
    }
};

void twentyLayersStroke(benchmark::State& state) {
    needApplication();
    LayersWindow driver;
    driver.actions["tool.brush"]->trigger();
    driver.brush.setStamp(Grid({3, 3}, Cell(1)));
    int moves = 0;
    driver.press({600, 700});
    for ([[maybe_unused]] auto turn : state) {
        ++moves;
        driver.moveTo({600 + moves % 16 * 48, 700 + moves / 16 * 48});
        QApplication::processEvents();
    }
    driver.release({600, 700});
    if (driver.undoSteps() == 0)
        state.SkipWithError("the stroke did nothing");
}
BENCHMARK(twentyLayersStroke)->Iterations(160)->UseRealTime()->Unit(benchmark::kMillisecond);

void twentyLayersRepaint(benchmark::State& state) {
    needApplication();
    LayersWindow driver;
    int jumps = 0;
    for ([[maybe_unused]] auto turn : state) {
        driver.canvas.centreOn({++jumps % 2 == 0 ? 1000 : 2800, 1000});
        QApplication::processEvents();
    }
}
BENCHMARK(twentyLayersRepaint)->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork::test
