#include "core/targets/dos/draft.h"
#include "core/targets/dos/rarest.h"
#include "core/targets/dos/sheet_plan.h"
#include "core/targets/problem_counter.h"

#include <map>

namespace scrollwork {
namespace {

/// Levels that share one sheet.
struct SheetGroup {
    std::vector<LevelDraft*> levels;
    std::vector<WantedTile> wanted; ///< Each level's in turn.
    std::vector<DosTile> library;
    SheetPlan plan;
};

/// Adds the level's tile budget to the report. False if it is exceeded.
bool withinTileBudget(const DosPlane& plane, const LevelDraft& draft, const std::vector<WantedTile>& wanted,
                      Report& report) {
    std::map<DosTile, int> kinds;
    std::vector<int> kindOfTile(wanted.size(), FlatPlane::noTile);
    for (std::size_t index = 0; index < wanted.size(); ++index)
        if (wanted[index].number.value_or(0) < plane.tileCount)
            kindOfTile[index] = kinds.try_emplace(wanted[index].tile, int(kinds.size())).first->second;

    const int count = int(kinds.size());
    report.budgets.push_back({plane.opaque ? Words::tr("Background tiles") : Words::tr("Foreground tiles"), count,
                              plane.tileCount, draft.source->id});
    if (count <= plane.tileCount)
        return true;
    const Text message = plane.opaque ? Words::tr("Level \"%1\" needs %2 background tiles, and the limit is %3. Each "
                                                  "mix of layers, flips and attributes counts as one.")
                                      : Words::tr("Level \"%1\" needs %2 foreground tiles, and the limit is %3. Each "
                                                  "mix of layers, flips and attributes counts as one.");
    report.problems.push_back(overBudget(message.with(draft.source->name, count, plane.tileCount), *draft.source,
                                         usesOfKinds(draft, plane, kindOfTile), count - plane.tileCount));
    return false;
}

/// None when the level is over its budget.
std::optional<SheetGroup> groupOfOne(const DosPlane& plane, LevelDraft& draft, Report& report) {
    SheetGroup group{{&draft}};
    for (const FlatTile& tile : draft.flat(plane).tiles)
        group.wanted.push_back({dosTileOf(tile, plane, draft.colours), tile.number});
    if (!withinTileBudget(plane, draft, group.wanted, report))
        return {};
    for (const FlatTile& tile : draft.flat(plane).libraryTiles)
        group.library.push_back(dosTileOf(tile, plane, draft.colours));

    std::optional<SheetPlan> plan = planSheet(plane, group.wanted, group.library);
    if (!plan) {
        // Equal tiles each kept their own number. Retry without fixed numbers, so that they merge.
        for (WantedTile& tile : group.wanted)
            if (tile.number < plane.tileCount)
                tile.number.reset();
        plan = planSheet(plane, group.wanted, group.library);
    }
    group.plan = std::move(plan.value());
    return group;
}

bool join(const DosPlane& plane, SheetGroup& group, const SheetGroup& candidate) {
    const LevelDraft& old = *group.levels.front();
    const LevelDraft& added = *candidate.levels.front();
    // A level takes its palette from its background sheet.
    if (old.flat(plane).library != added.flat(plane).library ||
        (plane.opaque && old.colours.colours != added.colours.colours))
        return false;
    std::vector<WantedTile> wanted = group.wanted;
    wanted.insert(wanted.end(), candidate.wanted.begin(), candidate.wanted.end());
    std::optional<SheetPlan> plan = planSheet(plane, wanted, group.library);
    if (!plan)
        return false;
    group.levels.push_back(candidate.levels.front());
    group.wanted = std::move(wanted);
    group.plan = std::move(*plan);
    return true;
}

void assignSheet(const Project& project, const DosPlane& plane, const SheetGroup& group, Report& report) {
    const LevelDraft& first = *group.levels.front();
    const Library* library = first.flat(plane).library;
    DosSheet sheet = drawSheet(plane, group.plan);
    sheet.nameSource = library ? NameSource{library->id.value, library->name} : NameSource{0, plane.name};
    // The 1994 editor shows a sheet's own first 32 entries, so a new sheet has the game's there.
    sheet.colours = shownOn(Target::Dos, first.colours.colours);
    if (library && project.target == Target::Dos && project.dosOrigin->find(plane.sheetKind, library->id.value)) {
        const Palette* own = project.palettes.find(library->palette);
        sheet.colours = own && !plane.opaque ? own->colours : first.colours.colours;
        ProblemCounter displaced;
        for (const int tile : group.plan.displaced) {
            displaced.add({.library = library->id, .tile = tile});
            report.droppedTiles.push_back(tile);
        }
        displaced.warn(report,
                       QT_TRANSLATE_N_NOOP("Words", "The exported sheet of \"%1\" gives up %n unused tile(s) to make "
                                                    "room for flipped, layered or blank cells."),
                       library->name);
    }

    const int* numbers = group.plan.numbers.data();
    for (LevelDraft* draft : group.levels) {
        DosLevel& level = draft->compiled;
        (plane.opaque ? level.background : level.foreground) = sheet;
        for (const int tile : draft->flat(plane).cells)
            (plane.opaque ? level.map.background : level.map.foreground)
                .push_back(tile == FlatPlane::noTile ? noForeground : numbers[tile]);
        numbers += draft->flat(plane).tiles.size();
    }
}

} // namespace

void chooseSheets(const Project& project, const DosPlane& plane, std::vector<LevelDraft>& drafts, Report& report) {
    std::vector<SheetGroup> groups;
    for (LevelDraft& draft : drafts) {
        std::optional<SheetGroup> alone = groupOfOne(plane, draft, report);
        if (report.hasErrors())
            continue;
        if (std::ranges::none_of(groups, [&](SheetGroup& group) { return join(plane, group, *alone); }))
            groups.push_back(std::move(*alone));
    }
    for (const SheetGroup& group : groups)
        assignSheet(project, plane, group, report);
}

} // namespace scrollwork
