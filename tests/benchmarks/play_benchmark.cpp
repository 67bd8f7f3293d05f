#include "core/play/block_budget.h"
#include "core/play/jump_arc.h"
#include "core/play/level_stage.h"
#include "core/storage/open.h"
#include "core/video/renderer.h"
#include "tests/support/places.h"
#include "tests/support/playground.h"

#include <benchmark/benchmark.h>

namespace scrollwork::test {
namespace {

Project lantern(RuleSet set = RuleSet::Platformer) {
    Project project = openFile(sourceFolder() / "resources/samples/lantern/Lantern.scrollwork").project;
    project.rules.set = set;
    return project;
}

/// The largest level, with a floor at the bottom and a coin in every cell above it.
Project hugePlayground() {
    Project project = playground({"."});
    const CellSize size{maxLevelSide, maxLevelSide};
    Level& level = project.levels.edit(0);
    level.layers[0].cells = Grid(size, playCell('o'));
    level.layers[0].cells.overwrite({0, maxLevelSide - 1}, Grid({maxLevelSide, 1}, playCell('#')));
    level.layers[1].cells = Grid(size);
    return project;
}

/// Keeps the camera moving in both directions.
std::vector<Input> busyInputs() {
    std::vector<Input> inputs;
    for (const Key way : {Key::Right, Key::Right, Key::Left})
        for (int jump = 0; jump < 10; ++jump) {
            inputs.insert(inputs.end(), 25, Input::of(way, Key::Jump));
            inputs.insert(inputs.end(), 20, Input::of(way, Key::Shoot));
        }
    return inputs;
}

/// The whole of a frame: the step, its place in the history, the scene and the drawing. Items are frames.
void playDrawnFrames(benchmark::State& state, RuleSet set, int level) {
    const Project project = lantern(set);
    const std::vector<Input> inputs = busyInputs();
    PlaySession session(project, project.levels[level].id);
    Renderer renderer(project);
    for ([[maybe_unused]] auto turn : state) {
        if (session.frame() == int(inputs.size()))
            session.restart();
        session.step(inputs[session.frame()]);
        renderer.draw(session.scene());
    }
    state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(playDrawnFrames, platformer, RuleSet::Platformer, 0);
BENCHMARK_CAPTURE(playDrawnFrames, rooms, RuleSet::Platformer, 1);
BENCHMARK_CAPTURE(playDrawnFrames, parallax, RuleSet::Platformer, 2);
BENCHMARK_CAPTURE(playDrawnFrames, classic, RuleSet::Classic, 0);

/// What a route search does.
void playPlayerSteps(benchmark::State& state, RuleSet set) {
    const Project project = lantern(set);
    const LevelStage level(project, project.levels[0].id);
    const game::CollisionMap collision(level.stage());
    const std::vector<Input> inputs = busyInputs();
    const game::Player start = game::playerAtStart(collision);
    for ([[maybe_unused]] auto turn : state) {
        game::Player player = start;
        for (const Input input : inputs)
            if (game::stepPlayer(player, collision, input, 6).transition != game::Transition::None)
                player = start;
        benchmark::DoNotOptimize(player);
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(inputs));
}
BENCHMARK_CAPTURE(playPlayerSteps, platformer, RuleSet::Platformer);
BENCHMARK_CAPTURE(playPlayerSteps, classic, RuleSet::Classic);
BENCHMARK_CAPTURE(playPlayerSteps, topDown, RuleSet::TopDown);

void playSeekTenMinutes(benchmark::State& state) {
    std::mt19937 random(1);
    Game game(lantern());
    game.play(randomInputs(random, 10 * 60 * 60));
    for ([[maybe_unused]] auto turn : state)
        game.seek(game.frame() == 0 ? game.lastFrame() : 0);
}
BENCHMARK(playSeekTenMinutes)->Unit(benchmark::kMillisecond);

void playEditHugeLevel(benchmark::State& state) {
    Project project = hugePlayground();
    Game game(project);
    game.play("6000 right+jump");
    int column = 0;
    for ([[maybe_unused]] auto turn : state) {
        setCell(project, {++column % maxLevelSide, 100}, '#');
        game.setProject(project);
    }
}
BENCHMARK(playEditHugeLevel)->Unit(benchmark::kMillisecond);

void playStartHugeLevel(benchmark::State& state) {
    const Project project = hugePlayground();
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(Game(project).scene());
}
BENCHMARK(playStartHugeLevel)->Unit(benchmark::kMillisecond);

void playCountHugeLevel(benchmark::State& state) {
    const Project project = hugePlayground();
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(blockBudget(project));
}
BENCHMARK(playCountHugeLevel)->Unit(benchmark::kMillisecond);

/// In a project without sprites, at the given tile size.
void playJumpArc(benchmark::State& state) {
    const int tileSize = int(state.range());
    const Project project = projectOf(TextGrid(20, std::string(20, '.')), tileSize);
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(jumpArc(project, project.levels[0].id, {5 * tileSize, 9 * tileSize}, Heading::Right));
}
BENCHMARK(playJumpArc)->Arg(16)->Arg(128)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace scrollwork::test
