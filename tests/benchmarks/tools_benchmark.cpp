// Each tool over a whole level, through the window: from the input to the end of the repaint, with all of the level in
// view.

#include "core/model/project.h"
#include "core/storage/open.h"
#include "tests/benchmarks/application.h"
#include "tests/support/qt/editor_driver.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace scrollwork::test {
namespace {

/// The sample's art. The background is one tile with one cell in thirty of another, so a fill must find its way round.
Project speckledLevel(int side) {
    Project project = openSample(Sample::Lantern);
    Level& level = project.levels.edit(0);
    level.layers.erase(level.layers.begin(), level.layers.begin() + level.backgroundLayer());
    for (Layer& layer : level.layers)
        layer.cells = Grid({side, side});
    std::vector<Cell> choices(29, Cell(195));
    choices.emplace_back(17);
    std::vector<Cell> row(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            row[x] = x < 64 && y < 64 ? choices[0]
                                      : choices[(unsigned(x * 7919 + y * 104729) * 2654435761U >> 16) % choices.size()];
        level.layers[0].cells.writeRow({0, y}, row);
    }
    return project;
}

struct Gesture {
    const char* name;
    QStringList setUp;      ///< Commands run first.
    const char* command;    ///< What is timed: this command, or else a drag from corner to corner...
    bool clickOnly = false; ///< ...or a click.
};

void timeGesture(benchmark::State& state, const Gesture& gesture) {
    needApplication();
    const int side = int(state.range(0));
    EditorDriver driver(speckledLevel(side));
    driver.window.resize(1920, 1050);
    QApplication::processEvents();
    driver.canvas.zoomToFit();
    driver.brush.setStamp(Grid({3, 3}, Cell(1)));
    const PixelPos from{16 * 30, 16 * 30};
    const PixelPos to{16 * (side - 10), 16 * (side - 10)};

    for ([[maybe_unused]] auto turn : state) {
        driver.document.goToStep(0);
        driver.actions["select.none"]->trigger();
        for (const QString& command : gesture.setUp)
            if (QAction* action = driver.actions[command]; !action->isChecked())
                action->trigger();
        driver.moveTo(to);
        driver.moveTo(from);
        if (!gesture.command && !gesture.clickOnly)
            driver.press(from);
        QTest::qWait(250);

        const int stepsBefore = driver.undoSteps();
        const auto start = std::chrono::steady_clock::now();
        if (gesture.command)
            driver.actions[gesture.command]->trigger();
        else if (gesture.clickOnly)
            driver.click(from);
        else
            driver.release(to);
        QApplication::processEvents();
        state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        if (driver.undoSteps() == stepsBefore && !driver.selection.region())
            return state.SkipWithError("the gesture did nothing");
    }
}

const bool toolsRegistered = [] {
    const Gesture gestures[] = {
        {"brush", {"tool.brush"}},
        {"terrainBrush", {"tool.terrain"}},
        {"eraser", {"tool.eraser"}},
        {"line", {"tool.line"}},
        {"rectangle", {"tool.rectangle"}},
        {"ellipse", {"tool.ellipse"}},
        {"mirroredEllipse", {"tool.ellipse", "brush.mirrorAcross"}},
        {"bucket", {"tool.bucket"}, nullptr, true},
        {"randomBucket", {"tool.bucket", "brush.random"}, nullptr, true},
        {"terrainBucket", {"tool.bucket", "brush.terrain"}, nullptr, true},
        {"replace", {"tool.replace"}, nullptr, true},
        {"select", {"tool.select"}},
        {"wand", {"tool.selectWand"}, nullptr, true},
        {"sameTile", {"tool.selectSame"}, nullptr, true},
        {"moveAll", {"tool.select", "select.all"}},
        {"flipAll", {"tool.select", "select.all"}, "brush.flipAcross"},
        {"rotateAll", {"tool.select", "select.all"}, "brush.turnRight"},
        {"cutAll", {"select.all"}, "edit.cut"},
        {"pasteAll", {"select.all", "edit.cut"}, "edit.pasteInPlace"},
        {"deleteColumn", {}, "level.deleteColumns"},
        {"deleteRow", {}, "level.deleteRows"},
        {"undo", {"select.all", "edit.delete"}, "edit.undo"},
    };
    for (const Gesture& gesture : gestures)
        benchmark::RegisterBenchmark((std::string("tool/") + gesture.name).c_str(), timeGesture, gesture)
            ->Arg(1024)
            ->Arg(4096)
            ->Iterations(3)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    return true;
}();

} // namespace
} // namespace scrollwork::test
