#include "core/proof/findings.h"

namespace scrollwork::proof {
namespace {

constexpr std::size_t mostExits = 1000;
constexpr int mostSuspects = 200;

/// `visit` returns false to stop.
template <class Visit>
void forEachCellWith(const TraitCache& cache, Behaviour behaviour, Progress& progress, Visit visit) {
    const LevelMap& map = cache.level().map();
    const CellRect bounds = CellRect::at({}, cache.stage().size);
    const game::Traits wanted = game::traitOf(behaviour);
    const game::Traits signs = map.anyTileLeaves(wanted) ? wanted | game::destructible : wanted;
    bool goesOn = true;
    forEachPoint(chunksUnder(bounds), [&](ChunkPos chunk) {
        progress.report(0, 1);
        if (goesOn && map.chunkHas(chunk, signs))
            forEachPoint(cellsOf(chunk).intersected(bounds), [&](CellPos cell) {
                goesOn = goesOn && (!game::has(cache.at(cell).mostSolid, behaviour) || visit(cell));
            });
    });
}

/// Returns the group of cells connected to `first`, diagonals included, and adds them to `taken`.
template <class Belongs>
std::vector<CellPos> takeGroup(CellPos first, CellMask& taken, Belongs belongs) {
    std::vector<CellPos> group;
    if (taken.add(first))
        group.push_back(first);
    for (std::size_t done = 0; done < group.size();)
        forEachPoint(CellRect::at(group[done++]).grown(1), [&](CellPos cell) {
            if (taken.bounds().contains(cell) && belongs(cell) && taken.add(cell))
                group.push_back(cell);
        });
    return group;
}

} // namespace

std::vector<CellRect> exitsOf(const TraitCache& cache, Progress& progress) {
    const game::Stage& stage = cache.stage();
    std::vector<CellRect> exits;
    for (const game::PlacedObject& door : stage.doors)
        if (door.kind == ObjectKind::Exit && !door.bounds.empty())
            exits.push_back(stage.cellsUnder(door.bounds));

    CellMask taken(stage.size);
    const auto isExit = [&](CellPos cell) { return game::has(cache.at(cell).mostSolid, Behaviour::Exit); };
    forEachCellWith(cache, Behaviour::Exit, progress, [&](CellPos first) {
        CellRect area;
        for (const CellPos cell : takeGroup(first, taken, isExit))
            area = area.united(CellRect::at(cell));
        if (!area.empty())
            exits.push_back(area);
        return exits.size() < mostExits;
    });
    return exits;
}

std::vector<CellPos> collectablesOutside(const TraitCache& cache, const CellMask& touched, std::size_t most,
                                         Progress& progress) {
    std::vector<CellPos> cells;
    forEachCellWith(cache, Behaviour::Collectable, progress, [&](CellPos cell) {
        if (!touched.contains(cell))
            cells.push_back(cell);
        return cells.size() < most;
    });
    return cells;
}

std::vector<std::vector<CellPos>> trapsIn(const Task& task, const Search& search, const EnvelopeSolver& solver,
                                          StepBudget& budget) {
    const game::Stage& stage = task.stage();
    const std::deque<Search::Node>& nodes = search.nodes();
    std::vector<int> ends;
    for (int index = 0; index < int(nodes.size()); ++index)
        if (nodes[index].mayLeave)
            ends.push_back(index);
    const std::vector<int> distances = distancesTo(search, ends);

    CellMask suspects(stage.size);
    std::vector<std::pair<CellPos, const game::Player*>> stranded;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Snapshot& snapshot = nodes[index].snapshot;
        const PixelRect body = game::bodyOf(snapshot.player, stage);
        const CellPos cell = stage.cellAt({body.centre().x, body.bottom() - 1 - stage.classic()});
        if (distances[index] < 0 && snapshot.level == stage.key && snapshot.player.action == game::Action::Stand &&
            suspects.add(cell))
            stranded.emplace_back(cell, &snapshot.player);
    }

    std::vector<std::vector<CellPos>> traps;
    CellMask taken(stage.size);
    int tried = 0;
    // Start from the last one found, which lies deepest. States at a trap's entrance may have merged with ones that
    // escape.
    for (auto last = stranded.rbegin(); last != stranded.rend() && tried < mostSuspects; ++last) {
        std::vector<CellPos> group =
            takeGroup(last->first, taken, [&](CellPos other) { return suspects.contains(other); });
        if (group.empty())
            continue;
        ++tried;
        const Envelope escape = solver.escapeOf(*last->second, budget);
        std::erase_if(group, [&](CellPos cell) { return !escape.touched.contains(cell); });
        if (escape.result == Envelope::Result::Unreachable && !group.empty())
            traps.push_back(std::move(group));
    }
    return traps;
}

} // namespace scrollwork::proof
