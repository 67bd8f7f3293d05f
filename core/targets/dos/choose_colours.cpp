#include "core/targets/dos/draft.h"
#include "core/targets/dos/rarest.h"
#include "core/targets/problem_counter.h"

#include <map>

namespace scrollwork {
namespace {

IndexSet indicesIn(const std::vector<FlatTile>& first, const std::vector<FlatTile>& second) {
    IndexSet indices;
    for (const std::vector<FlatTile>* tiles : {&first, &second})
        for (const FlatTile& tile : *tiles)
            indices |= indicesAmong(tile.pixels);
    return indices;
}

IndexSet spriteIndices(const Project& project) {
    IndexSet indices;
    for (const SpriteFrame& frame : spriteFrames(project, project.levels[0]))
        indices |= indicesIn(*frame.pixels);
    return indices.reset(0);
}

} // namespace

void chooseColours(const Project& project, std::vector<LevelDraft>& drafts, Report& report) {
    std::vector<IndexSet> used;
    std::map<PaletteId, IndexSet> usedWithPalette;
    for (const LevelDraft& draft : drafts) {
        used.push_back(indicesIn(draft.background.tiles, draft.foreground.tiles));
        usedWithPalette[draft.source->palette] |= used.back();
    }
    const IndexSet sprites = spriteIndices(project);

    for (std::size_t index = 0; index < drafts.size(); ++index) {
        LevelDraft& draft = drafts[index];
        const Level& level = *draft.source;
        if (project.target == Target::Dos) {
            draft.colours = {.colours = project.palettes[level.palette].colours, .indices = unchangedIndices()};
            report.budgets.push_back({Words::tr("Colours"), int((used[index] >> fixedDosColourCount).count()),
                                      freeDosColourCount, level.id});
            continue;
        }
        const Colours colours = shownColours(project, level);
        const int needed = dosEntriesNeeded(colours, used[index]);
        report.budgets.push_back({Words::tr("Colours"), needed, freeDosColourCount, level.id});
        if (needed > freeDosColourCount)
            report.problems.push_back(overBudget(
                Words::tr("Level \"%1\" needs %2 colours besides the DOS game's own 32, and the limit is %3.")
                    .with(level.name, needed, freeDosColourCount),
                level, usesOfRarestColours(draft, colours, needed - freeDosColourCount), needed - freeDosColourCount));

        // If it fits, one map serves all levels with this palette (so they share sheets), sprites and unused tiles.
        const IndexSet shared = usedWithPalette[level.palette];
        const IndexSet unusedTiles = indicesIn(draft.background.libraryTiles, draft.foreground.libraryTiles);
        const std::array choices{shared | sprites | unusedTiles, shared | sprites, shared, used[index]};
        const auto fits = [&](const IndexSet& choice) {
            return dosEntriesNeeded(colours, choice) <= freeDosColourCount;
        };
        draft.colours = coloursClearOfFixed(colours, *std::find_if(choices.begin(), choices.end() - 1, fits));
    }
}

} // namespace scrollwork
