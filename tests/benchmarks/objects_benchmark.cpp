// Thousands of objects with fields, all in sight in a window of 1920 x 1080: from the input to the end of the repaint.

#include "tests/benchmarks/application.h"
#include "tests/support/chest_game.h"
#include "tests/support/qt/editor_driver.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace scrollwork::test {
namespace {

Project manyChests(int count) {
    ChestGame game;
    const int columns = int(std::sqrt(1.5 * count));
    Level& level = game.project.levels.edit(0);
    for (Layer& layer : level.layers)
        layer.cells = Grid({2 * columns + 40, 2 * count / columns + 40}, Cell(1));
    const Object chest = level.objects[1];
    std::vector<Object>& objects = level.objects.edit();
    for (int index = 3; index < count; ++index) {
        objects.push_back(chest);
        objects.back().id = {firstUid + index + 1};
        objects.back().bounds = {32 * (index % columns), 32 * (1 + index / columns), 16, 16};
    }
    return game.project;
}

struct ObjectsWindow : EditorDriver {
    explicit ObjectsWindow(const benchmark::State& state) : EditorDriver(manyChests(int(state.range(0)))) {
        window.resize(1920, 1080);
        tap(Qt::Key_O);
        QTest::qWait(250);
        actions["view.fit"]->trigger();
        QTest::qWait(250);
    }

    /// Times one gesture, once the checks that the last one started are over.
    void time(benchmark::State& state, const std::function<void()>& before, const std::function<void()>& gesture) {
        for ([[maybe_unused]] auto turn : state) {
            state.PauseTiming();
            before();
            QTest::qWait(600);
            state.ResumeTiming();
            gesture();
            QApplication::processEvents();
        }
    }
    void chooseAll() { tap(Qt::Key_A, Qt::ControlModifier); }
};

void manyObjectsChoose(benchmark::State& state) {
    needApplication();
    ObjectsWindow driver(state);
    driver.time(
        state, [&] { driver.tap(Qt::Key_Escape); }, [&] { driver.chooseAll(); });
}

void manyObjectsDrag(benchmark::State& state) {
    needApplication();
    ObjectsWindow driver(state);
    driver.chooseAll();
    driver.press({328, 328});
    int moves = 0;
    driver.time(
        state, [] {},
        [&] {
            driver.moveTo({328 + 48 * ++moves, 328});
        });
    driver.release({328 + 48 * moves, 328});
    if (driver.undoSteps() == 0)
        state.SkipWithError("the drag did nothing");
}

void manyObjectsDelete(benchmark::State& state) {
    needApplication();
    ObjectsWindow driver(state);
    const auto restore = [&] {
        driver.document.goToStep(0);
        driver.chooseAll();
    };
    driver.time(state, restore, [&] { driver.tap(Qt::Key_Delete); });
    if (!driver.document.level().objects.empty())
        state.SkipWithError("not all were deleted");
}

void manyObjectsUndo(benchmark::State& state) {
    needApplication();
    ObjectsWindow driver(state);
    const auto deleteAll = [&] {
        driver.chooseAll();
        driver.tap(Qt::Key_Delete);
    };
    driver.time(state, deleteAll, [&] { driver.tap(Qt::Key_Z, Qt::ControlModifier); });
}

void manyObjectsPaint(benchmark::State& state) {
    needApplication();
    ObjectsWindow driver(state);
    driver.tap(Qt::Key_B);
    driver.brush.setStamp(Grid({1, 1}, Cell(2)));
    int clicks = 0;
    driver.time(
        state, [] {},
        [&] {
            driver.click({64 * ++clicks, 328});
        });
}

void byObjectCount(benchmark::internal::Benchmark* timed) {
    timed->Arg(1000)->Arg(5000)->Arg(50'000)->Iterations(6)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(manyObjectsChoose)->Apply(byObjectCount);
BENCHMARK(manyObjectsDrag)->Apply(byObjectCount);
BENCHMARK(manyObjectsDelete)->Apply(byObjectCount);
BENCHMARK(manyObjectsUndo)->Apply(byObjectCount);
BENCHMARK(manyObjectsPaint)->Apply(byObjectCount);

} // namespace
} // namespace scrollwork::test
