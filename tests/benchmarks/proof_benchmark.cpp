#include "core/proof/wording.h"
#include "core/storage/open.h"
#include "tests/support/places.h"
#include "tests/support/seeded_levels.h"

#include <benchmark/benchmark.h>

namespace scrollwork::test {
namespace {

/// The three levels of Lantern, then the two of Garden.
std::pair<Project, LevelId> sampleLevel(std::int64_t number) {
    const char* file = number < 3 ? "lantern/Lantern.scrollwork" : "garden/Garden.scrollwork";
    const Project project = openFile(sourceFolder() / "resources/samples" / file).project;
    return {project, project.levels[int(number % 3)].id};
}

void timeProof(benchmark::State& state, const Project& project, LevelId level) {
    while (state.KeepRunning()) {
        const Proof proof = prove(project, {level});
        state.SetLabel(std::string(proof.verdict == Verdict::Undecided ? nameOf(proof.reason) : nameOf(proof.verdict)));
    }
}

void proveSample(benchmark::State& state) {
    const auto [project, level] = sampleLevel(state.range(0));
    timeProof(state, project, level);
}
BENCHMARK(proveSample)->DenseRange(0, 4)->Unit(benchmark::kMillisecond);

/// The worst edit: all has to be searched and bounded before the verdict is known.
void proveSampleWithItsExitOutOfTheLevel(benchmark::State& state) {
    auto [project, level] = sampleLevel(state.range(0));
    for (Object& object : project.levels.edit(level).objects.edit())
        if (object.kind == ObjectKind::Exit)
            object.bounds.x = -100;
    timeProof(state, project, level);
}
BENCHMARK(proveSampleWithItsExitOutOfTheLevel)->DenseRange(0, 4)->Unit(benchmark::kMillisecond);

/// From an edit's project to its shading.
void shadeSample(benchmark::State& state) {
    const auto [project, level] = sampleLevel(state.range(0));
    while (state.KeepRunning()) {
        try {
            prove(project, {.level = level, .onReach = [](const Reach&) { throw Cancelled(); }});
        } catch (const Cancelled&) {
            continue;
        }
    }
}
BENCHMARK(shadeSample)->DenseRange(0, 4)->Unit(benchmark::kMillisecond);

/// The arguments are the rule set, the seed, and whether the exit is open.
void proveLarge(benchmark::State& state, Project (*make)(CellSize, unsigned, RuleSet, bool), CellSize size) {
    const Project project = make(size, unsigned(state.range(1)), RuleSet(state.range(0)), state.range(2) != 0);
    timeProof(state, project, project.levels[0].id);
}
void onceUnderEachRuleSet(benchmark::internal::Benchmark* each) {
    each->ArgsProduct({{0, 1, 2}, {1994}, {1, 0}})->Iterations(1)->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(proveLarge, winding240x200, windingLevel, {240, 200})->Apply(onceUnderEachRuleSet);
BENCHMARK_CAPTURE(proveLarge, strewn240x200, strewnLevel, {240, 200})->Apply(onceUnderEachRuleSet);
BENCHMARK_CAPTURE(proveLarge, winding4096x4096, windingLevel, {maxLevelSide, maxLevelSide})
    ->Apply(onceUnderEachRuleSet);

} // namespace
} // namespace scrollwork::test
