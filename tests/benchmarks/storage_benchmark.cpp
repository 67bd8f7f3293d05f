#include "app/editor/editor_window.h"
#include "core/storage/save_project.h"
#include "tests/benchmarks/application.h"
#include "tests/support/scratch_folder.h"

#include <QFileInfo>
#include <QTest>
#include <benchmark/benchmark.h>

namespace scrollwork {
namespace {

/// A saved project with the benchmark's number of levels, each the sample's first repeated to its width.
class ManyLevels {
public:
    explicit ManyLevels(const benchmark::State& state) {
        const auto side = int(state.range(1));
        Project project = openSample(Sample::Lantern);
        Level level = project.levels[0];
        for (Layer& layer : level.layers) {
            Grid cells({side, side * 5 / 6});
            for (int y = 0; y < cells.size().height; y += layer.cells.size().height)
                for (int x = 0; x < cells.size().width; x += layer.cells.size().width)
                    cells.overwrite({x, y}, layer.cells);
            layer.cells = cells;
        }
        std::erase_if(level.objects.edit(), [](const Object& object) { return bool(object.toLevel); });
        project.levels = {};
        while (project.levels.size() < state.range(0)) {
            level.name = "Level " + std::to_string(project.levels.size() + 1);
            add(project, level);
        }
        saveProject(project, file());
    }

    std::filesystem::path file() const { return m_folder / "A.scrollwork"; }

    std::unique_ptr<EditorWindow> openWindow() const {
        auto editor = std::make_unique<EditorWindow>(loadFile(QFileInfo(file()).filePath(), nullptr).value());
        editor->bench().window.show();
        static_cast<void>(QTest::qWaitForWindowExposed(&editor->bench().window));
        QApplication::processEvents();
        return editor;
    }

    static void paintACell(Project& project) {
        Grid& cells = project.levels.edit(0).layers[0].cells;
        cells.set({}, Cell(cells.at({}) == Cell(1) ? 2 : 1));
    }

private:
    test::ScratchFolder m_folder;
};

void manyLevelsOpen(benchmark::State& state) {
    const ManyLevels saved(state);
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(openFile(saved.file()));
}

void manyLevelsSaveOne(benchmark::State& state) {
    const ManyLevels saved(state);
    DiskSnapshot snapshot = openFile(saved.file()).snapshot.value();
    for ([[maybe_unused]] auto pass : state) {
        Project project = snapshot.project;
        ManyLevels::paintACell(project);
        snapshot = saveProject(project, saved.file(), Progress::ignored(), &snapshot);
    }
}

void manyLevelsReloadOne(benchmark::State& state) {
    const ManyLevels saved(state);
    const DiskSnapshot snapshot = openFile(saved.file()).snapshot.value();
    Project project = snapshot.project;
    ManyLevels::paintACell(project);
    saveProject(project, saved.file(), Progress::ignored(), &snapshot);
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(reopen(snapshot));
}

void manyLevelsOpenInWindow(benchmark::State& state) {
    test::needApplication();
    const ManyLevels saved(state);
    for ([[maybe_unused]] auto pass : state) {
        std::unique_ptr<EditorWindow> editor = saved.openWindow();
        state.PauseTiming();
        editor.reset();
        state.ResumeTiming();
    }
}

void manyLevelsPaintAndSaveInWindow(benchmark::State& state) {
    test::needApplication();
    const ManyLevels saved(state);
    const std::unique_ptr<EditorWindow> editor = saved.openWindow();
    for ([[maybe_unused]] auto pass : state) {
        editor->bench().document.edit("Paint", ManyLevels::paintACell);
        editor->bench().actions["file.save"]->trigger();
        QApplication::processEvents();
    }
}

void byLevelCount(benchmark::internal::Benchmark* timed) {
    timed->ArgsProduct({{5, 50, 500}, {240}})
        ->Args({500, 720})
        ->Iterations(5)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK(manyLevelsOpen)->Apply(byLevelCount);
BENCHMARK(manyLevelsSaveOne)->Apply(byLevelCount);
BENCHMARK(manyLevelsReloadOne)->Apply(byLevelCount);
BENCHMARK(manyLevelsOpenInWindow)->Apply(byLevelCount);
BENCHMARK(manyLevelsPaintAndSaveInWindow)->Apply(byLevelCount);

} // namespace
} // namespace scrollwork
