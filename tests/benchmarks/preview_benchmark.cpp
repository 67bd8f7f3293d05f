#include "core/levels/objects.h"
#include "core/levels/rooms.h"
#include "core/storage/open.h"
#include "tests/benchmarks/application.h"
#include "tests/support/playground.h"
#include "tests/support/qt/editor_driver.h"
#include "widgets/preview/pane.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace scrollwork::test {
namespace {

void pass(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Lets five seconds pass. Reports the share of a core, and the game's speed against the clock, both in percent.
void watchPlaytest(benchmark::State& state, const Playtest& playtest) {
    pass(500);
    const auto frame = [&] { return playtest.session() ? playtest.session()->frame() : 0; };
    for ([[maybe_unused]] auto turn : state) {
        const int firstFrame = frame();
        const std::clock_t firstClock = std::clock();
        QElapsedTimer timer;
        timer.start();
        pass(5000);
        const double seconds = double(timer.nsecsElapsed()) * 1e-9;
        state.counters["core%"] = 100.0 * double(std::clock() - firstClock) / CLOCKS_PER_SEC / seconds;
        if (playtest.isTicking())
            state.counters["speed%"] = 100.0 * (frame() - firstFrame) / playtest.session()->framesPerSecond() / seconds;
    }
}

enum class Scenario { Running, Painting, Stopped, Hidden };

/// The sample in the editor, with the preview at three times its size.
void previewAtThreeTimes(benchmark::State& state, Scenario scenario) {
    needApplication();
    EditorDriver driver(openSample(Sample::Lantern));
    auto& playtest = *driver.document.findChild<Playtest*>();
    auto& screen = driver.control<GameScreen>("Game screen");
    driver.window.resize(1920, 1050);
    screen.setFixedSize(960, 600);
    pass(2000); // Until the sample's routes have been searched.
    driver.canvas.centreOn({160, 120});
    driver.tap(Qt::Key_F5);
    playtest.watch(inputsOf("100 right+jump, 60 left, 60 right, 100 left+jump, 100 right, 100 left"));

    QTimer hand;
    int moves = 0;
    QObject::connect(&hand, &QTimer::timeout, [&] {
        const PixelPos pixel{16 + ++moves * 7 % 288, 40 + moves / 40 % 20 * 16};
        if (moves % 40 == 1)
            driver.press(pixel);
        else if (moves % 40 == 0)
            driver.release(pixel);
        else
            driver.moveTo(pixel);
    });
    if (scenario == Scenario::Painting)
        hand.start(8);
    if (scenario == Scenario::Stopped)
        driver.tap(Qt::Key_Escape);
    if (scenario == Scenario::Hidden)
        driver.window.hide();
    watchPlaytest(state, playtest);
    state.counters["edits"] = driver.undoSteps();
    driver.release({});
}
BENCHMARK_CAPTURE(previewAtThreeTimes, running, Scenario::Running)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(previewAtThreeTimes, painting, Scenario::Painting)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(previewAtThreeTimes, stopped, Scenario::Stopped)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(previewAtThreeTimes, hidden, Scenario::Hidden)->Iterations(1)->Unit(benchmark::kMillisecond);

/// From the key to the painted frame.
void previewPlayFromPointer(benchmark::State& state) {
    needApplication();
    EditorDriver driver(openSample(Sample::Lantern));
    driver.moveTo({400, 200});
    for ([[maybe_unused]] auto turn : state) {
        driver.tap(Qt::Key_F5, Qt::ShiftModifier);
        QApplication::processEvents();
    }
}
BENCHMARK(previewPlayFromPointer)->Unit(benchmark::kMillisecond);

/// One move of an enemy, painted, in a square level that is full of rooms and has 1,000 enemies in sight.
void markupDragObject(benchmark::State& state) {
    needApplication();
    Project project = openSample(Sample::Lantern);
    Level& level = project.levels.edit(0);
    for (Layer& layer : level.layers)
        layer.cells = Grid({int(state.range()), int(state.range())});
    addBlocks(level, BlockLattice(level.rooms, project.screen).blocksUnder(pixelsOf(level.bounds(), 16)),
              [](BlockPos) { return true; });
    level.objects = {};
    forEachPoint(CellRect{0, 0, 40, 25}, [&](CellPos at) {
        placeObject(level, objectStandingIn(at, builtInType(ObjectKind::Walker), 16), {});
    });
    EditorDriver driver(project);
    driver.tap(Qt::Key_O);
    driver.press({200, 200});
    int moves = 0;
    for ([[maybe_unused]] auto turn : state) {
        driver.moveTo({216 + ++moves % 2 * 16, 200});
        QApplication::processEvents();
    }
    driver.release({200, 200});
}
BENCHMARK(markupDragObject)->Arg(240)->Arg(maxLevelSide)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork::test
