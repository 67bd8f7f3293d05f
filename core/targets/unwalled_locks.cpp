#include "core/targets/unwalled_locks.h"

#include "core/levels/events.h"
#include "core/play/level_map.h"
#include "core/targets/problem_counter.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

struct CellStep {
    CellPos by;
    Attributes stoppedBy;
};

constexpr CellStep cellSteps[] = {
    {{1, 0}, solidLeft}, {{-1, 0}, solidRight}, {{0, 1}, solidTop}, {{0, -1}, solidBottom}};

/// Whether a point can go from an open cell of `from` to `to` without leaving `area`, ignoring gravity.
bool leadsThrough(const LevelMap& map, CellRect area, CellRect from, CellRect to) {
    std::vector<bool> seen(area.size().area());
    std::vector<CellPos> frontier;
    const auto enter = [&](CellPos cell, Attributes stoppedBy) {
        const int index = (cell.y - area.y) * area.width + cell.x - area.x;
        if (area.contains(cell) && !seen[index] && !(map.traitsAt(cell, 0) & stoppedBy)) {
            seen[index] = true;
            frontier.push_back(cell);
        }
    };
    forEachPoint(from, [&](CellPos cell) { enter(cell, solidSides); });
    while (!frontier.empty()) {
        const CellPos cell = frontier.back();
        frontier.pop_back();
        if (to.contains(cell))
            return true;
        for (const CellStep step : cellSteps)
            enter(cell + step.by, step.stoppedBy);
    }
    return false;
}

} // namespace

void warnOfUnwalledLocks(const Project& project, const Level& level, Report& report) {
    if (project.rules.set == RuleSet::Classic || level.rooms.blocks.empty())
        return;
    const LevelMap map(project, level);
    const BlockLattice lattice(level.rooms, project.screen);
    const auto cellsOfPixels = [&](PixelRect pixels) {
        return cellsUnder(pixels, project.tileSize).intersected(level.bounds());
    };
    ProblemCounter locks;
    for (const RoomEdge edge : edgesOf(level.rooms).locked) {
        if (std::ranges::any_of(level.events, [&](const EventAction& action) { return opens(action, edge); }))
            continue;
        const auto middleOf = [&](BlockPos at) {
            const PixelRect block = lattice.pixelsOf(at);
            return cellsOfPixels(edge.side == Side::Right ? PixelRect{block.centre().x, block.y, 1, block.height}
                                                          : PixelRect{block.x, block.centre().y, block.width, 1});
        };
        const CellRect here = middleOf(edge.block);
        const CellRect beyond = middleOf(edge.fromOtherSide().block);
        const CellRect between = here.united(beyond);
        if (leadsThrough(map, between, here, beyond) || leadsThrough(map, between, beyond, here))
            locks.add({.level = level.id, .cell = between.centre()});
    }
    locks.warn(report,
               QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n camera lock(s) with no wall, where the player can go "
                                            "out of sight. Build a wall, unlock the edge, or have an event open it."),
               level.name);
}

} // namespace scrollwork
