#include "core/flatten/flatten.h"
#include "core/formats/dos/name_list.h"
#include "core/targets/dos/draft.h"
#include "core/targets/problem_counter.h"

namespace scrollwork {
namespace {

/// The details of the level's imported map file. Null if there is none, or the level has been resized.
const DosFile* mapOrigin(const Project& project, const Level& level) {
    const DosFile* origin = project.dosOrigin->find(DosFileKind::Map, level.id.value);
    return origin && origin->mapSize == level.size() ? origin : nullptr;
}

/// The game reads out of bounds in a map smaller than its page, so such a level is padded, unless it was imported at
/// that size as part of a whole game.
CellSize exportedSize(const Project& project, const Level& level, Report& report) {
    const CellSize size = level.size();
    const CellSize padded{std::max(size.width, smallestDosMap.width), std::max(size.height, smallestDosMap.height)};
    if (size == padded)
        return size;
    const bool stays = mapOrigin(project, level) && project.dosOrigin->find(DosFileKind::Game);
    addWarning(
        report,
        (stays ? Words::tr(
                     "Level \"%1\" is %2, and the DOS game needs %3. It goes back as it came; resize it to mend it.")
               : Words::tr("Level \"%1\" is %2, and the DOS game needs %3. Blank solid cells fill it up to the right "
                           "and below."))
            .with(level.name, size, smallestDosMap),
        {.level = level.id});
    return stays ? size : padded;
}

void checkLevelSize(const Level& level, Report& report) {
    report.budgets.push_back({Words::tr("Columns"), level.size().width, largestDosMap.width, level.id});
    report.budgets.push_back({Words::tr("Rows"), level.size().height, largestDosMap.height, level.id});
    if (!fitsDosMap(level)) {
        const CellPos outside = level.size().width > largestDosMap.width ? CellPos{largestDosMap.width, 0}
                                                                         : CellPos{0, largestDosMap.height};
        addError(report,
                 Words::tr("Level \"%1\" is %2, and the limit is %3.").with(level.name, level.size(), largestDosMap),
                 {.level = level.id, .cell = outside});
    }
}

void restoreOriginalBytes(const DosFile& origin, DosMap& map) {
    if (map.size != origin.mapSize)
        return;
    map.trailing = origin.kept;
    for (const BlankRun& run : origin.blanks)
        for (int offset = run.start; offset < std::min(run.start + run.length, map.size.area()); ++offset)
            if (map.foreground[offset] == noForeground && std::uint8_t(run.byte) >= dosForeground.tileCount)
                map.foreground[offset] = run.byte;
}

} // namespace

std::optional<DosGame> compileDos(const Project& source, Report& report, Progress& progress) {
    const int levelCount = source.levels.size();
    report.budgets.push_back({Words::tr("Levels"), levelCount, maxDosLevels});
    if (levelCount > maxDosLevels)
        addError(report, Words::tr("The project has %1 levels, and the limit is %2.").with(levelCount, maxDosLevels),
                 {.level = source.levels[maxDosLevels].id});
    if (source.tileSize != dosTileSize) {
        addError(report, Words::tr("The project's tiles are %1 pixels, and the DOS game's are %2.")
                             .with(source.tileSize, dosTileSize));
        return {};
    }
    const Project project = flattened(source, Target::Dos, report, progress);
    warnOfLosses(project, report);

    std::vector<LevelDraft> drafts;
    for (int index = 0; index < std::min(levelCount, maxDosLevels); ++index) {
        progress.report(index, maxDosLevels);
        const Level& level = project.levels[index];
        checkLevelSize(level, report);
        if (!fitsDosMap(level))
            continue;
        const CellSize size = exportedSize(project, level, report);
        drafts.push_back({.source = &level,
                          .background = flatten(project, level, dosBackground, size),
                          .foreground = flatten(project, level, dosForeground, size),
                          .compiled = {{level.id.value, level.name}, {size}}});
    }
    chooseColours(project, drafts, report);
    chooseSheets(project, dosBackground, drafts, report);
    chooseSheets(project, dosForeground, drafts, report);
    chooseSprites(project, drafts, report);
    std::ranges::stable_sort(report.budgets, {},
                             [&](const Budget& budget) { return project.levels.indexOf(budget.level); });
    if (report.hasErrors())
        return {};

    DosGame game;
    for (LevelDraft& draft : drafts) {
        if (const DosFile* origin = mapOrigin(project, *draft.source))
            restoreOriginalBytes(*origin, draft.compiled.map);
        game.push_back(std::move(draft.compiled));
    }
    return game;
}

} // namespace scrollwork
