#include "core/art/palette_order.h"
#include "core/storage/open.h"
#include "tests/benchmarks/application.h"
#include "tests/support/qt/art_editor_driver.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

#include <random>

namespace scrollwork::test {
namespace {

/// The sample's art over two layers of 1024 x 1024 cells, no two chunks alike.
Project vastLantern() {
    constexpr int side = 1024;
    Project project = openSample(Sample::Lantern);
    Level& level = project.levels.edit(0);
    level.layers = {level.layers[level.backgroundLayer()], level.layers.back()};
    std::mt19937 random(1994);
    for (Layer& layer : level.layers) {
        const int tiles = project.libraries[layer.library].tileCount();
        layer.cells = Grid({side, side});
        forEachPoint(layer.cells.bounds(), [&](CellPos at) {
            if (layer.depth == Depth::Behind || random() % 8 == 0)
                layer.cells.set(at, Cell(int(random() % tiles)));
        });
    }
    return project;
}

enum class ArtGesture { TilePencil, LevelPencil, LevelPencilCopies, Slider, MoveEntry };

/// From a mouse or key event to the painted window, at 1920 x 1050 with the whole level in view. "worst" is in ms.
void artEditOnScreen(benchmark::State& state, ArtGesture gesture) {
    needApplication();
    ArtEditorDriver driver(vastLantern());
    driver.window.resize(1920, 1050);
    const bool onPalette = gesture == ArtGesture::Slider || gesture == ArtGesture::MoveEntry;
    driver.open(onPalette ? "art.palette" : "art.tiles");
    driver.open("tool.pencil");
    if (gesture == ArtGesture::LevelPencilCopies)
        QTest::keyClick(&driver.control("What the pencil changes"), Qt::Key_Down);
    driver.canvas.zoomToFit();
    if (onPalette)
        driver.dragBetween(driver.onSwatch(84, "Palette entries"), driver.onSwatch(84, "Palette entries"));
    QTest::qWait(1000);

    // Every step of a path changes something.
    std::vector<QPoint> path;
    const QWidget& surface = onPalette ? driver.control("Red") : driver.canvas;
    for (int step = 0; step < 64; ++step) {
        const QPoint along(onPalette ? step * surface.width() / 64 : surface.width() / 2 + step / 8,
                           surface.height() / 2 + step % 8 / (onPalette ? 8 : 1));
        path.push_back(gesture == ArtGesture::TilePencil ? driver.onPicture({step % 16, step / 16 * 2})
                                                         : surface.mapTo(&driver.window, along));
    }
    if (gesture != ArtGesture::MoveEntry)
        driver.pressAt(path.front());

    std::size_t turn = 0;
    double worst = 0;
    for ([[maybe_unused]] auto each : state) {
        const Project before = driver.document.project();
        QElapsedTimer timer;
        timer.start();
        if (gesture == ArtGesture::MoveEntry)
            driver.tap(++turn % 2 ? Qt::Key_Right : Qt::Key_Left, Qt::ControlModifier);
        else
            driver.slideTo(path.at(++turn));
        QApplication::processEvents();
        worst = std::max(worst, double(timer.nsecsElapsed()) * 1e-6);
        state.counters["edits"] += diff(before, driver.document.project()).art;
    }
    state.counters["worst"] = worst;
    driver.releaseAt(path.back());
}

/// The largest library of 16-pixel tiles.
void reorderFullLibrary(benchmark::State& state) {
    Project project = openSample(Sample::Lantern);
    std::vector<Tile>& tiles = project.libraries.edit(0).tiles;
    for (std::size_t next = 0; tiles.size() < maxTiles; ++next)
        tiles.push_back({.pixels = *tiles[next].pixels});
    for ([[maybe_unused]] auto each : state) {
        Project edited = project;
        reorderPalette(edited, edited.palettes[0].id,
                       orderByLightness(edited, edited.palettes[0].id, IndexSet().set()));
        benchmark::DoNotOptimize(edited);
    }
}

void overOnePath(benchmark::internal::Benchmark* timed) {
    timed->Iterations(63)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(artEditOnScreen, tilePencil, ArtGesture::TilePencil)->Apply(overOnePath);
BENCHMARK_CAPTURE(artEditOnScreen, levelPencil, ArtGesture::LevelPencil)->Apply(overOnePath);
BENCHMARK_CAPTURE(artEditOnScreen, levelPencilCopies, ArtGesture::LevelPencilCopies)->Apply(overOnePath);
BENCHMARK_CAPTURE(artEditOnScreen, slider, ArtGesture::Slider)->Apply(overOnePath);
BENCHMARK_CAPTURE(artEditOnScreen, moveEntry, ArtGesture::MoveEntry)->Apply(overOnePath);
BENCHMARK(reorderFullLibrary)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork::test
