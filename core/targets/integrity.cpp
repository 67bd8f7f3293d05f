#include "core/targets/integrity.h"

#include "core/levels/events.h"
#include "core/objects/field_checks.h"
#include "core/play/level_map.h"
#include "core/targets/problem_counter.h"

namespace scrollwork {
namespace {

void checkTileNumbers(const Project& project, const Level& level, Report& report) {
    ProblemCounter pastEnd;
    for (int index = 0; index < level.layerCount(); ++index) {
        const Layer& layer = level.layers[index];
        if (layer.outdated)
            addWarning(
                report,
                Words::tr(
                    "Layer \"%1\" of level \"%2\" was away when its library's tiles were renumbered, so it may show "
                    "the wrong ones. Painting in it ends this warning.")
                    .with(layer.name, level.name),
                {level.id, index});
        layer.forEachGrid([&](LibraryId library, const Grid& cells) {
            const auto isPastEnd = [count = project.libraries[library].tileCount()](Cell cell) {
                return cell.tile() >= count;
            };
            forEachPoint(chunksUnder(level.bounds()), [&](ChunkPos pos) {
                const Shared<Chunk>& chunk = cells.chunk(pos);
                if (chunk.sharesWith(Grid::emptyChunk()))
                    return;
                std::uint16_t count = 0;
                for (const Cell cell : chunk->cells)
                    count += isPastEnd(cell);
                if (count == 0)
                    return;
                const int first = int(std::ranges::find_if(chunk->cells, isPastEnd) - chunk->cells.begin());
                pastEnd.add({level.id, index, cellsOf(pos).corner() + CellPos{first % chunkSide, first / chunkSide}},
                            count);
            });
        });
    }
    pastEnd.warn(
        report,
        QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n cell(s) with a tile number past the end of the library."),
        level.name);
}

void checkObjects(const Project& project, const Level& level, Report& report) {
    const auto areaOf = [&](const Level& each) { return pixelsOf(each.bounds(), project.tileSize); };
    ProblemCounter outside;
    ProblemCounter brokenWarps;
    ProblemCounter unsureWarps;
    for (const Object& object : level.objects) {
        const Place place = placeOf(project, level, object);
        if (object.kind != ObjectKind::Marker && !object.bounds.grown(1).intersects(areaOf(level)))
            outside.add(place);
        const Level* destination = object.toLevel ? project.levels.find(object.toLevel) : &level;
        if (object.kind == ObjectKind::Warp && !(destination && areaOf(*destination).grown(1).contains(object.to)))
            brokenWarps.add(place);
        if (object.isToLevelUnsure)
            unsureWarps.add(place);
    }
    unsureWarps.warn(
        report,
        QT_TRANSLATE_N_NOOP(
            "Words",
            "Level \"%1\" has %n warp(s) to an id that two levels had. Choose the right level in the Inspector."),
        level.name);
    outside.warn(report, QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n object(s) outside its edges."), level.name);
    brokenWarps.warn(report,
                     QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n warp(s) to a place that does not exist."),
                     level.name);
}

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

/// Locks stop the camera but not the player, who could walk off screen. Warns of each lock that no event opens and that
/// has an open path between the middles of its two blocks.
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

void checkLibrary(const Library& library, Report& report) {
    const auto missing = [&](int tile) { return tile >= library.tileCount(); };
    ProblemCounter references;
    for (int index = 0; index < library.tileCount(); ++index) {
        const Tile& tile = library.tiles[index];
        if (std::ranges::any_of(tile.animation, missing, &AnimationFrame::tile) ||
            (tile.leaves && missing(*tile.leaves)))
            references.add({.library = library.id, .tile = index});
    }
    for (const Terrain& terrain : library.terrains)
        if (std::ranges::any_of(terrain.pieces, missing, &TerrainPiece::tile))
            references.add({.library = library.id});
    references.warn(report,
                    QT_TRANSLATE_N_NOOP("Words", "The library \"%1\" has %n reference(s) to tiles past its end, in "
                                                 "animations, terrains or what broken tiles leave."),
                    library.name);
}

} // namespace

Report checkIntegrity(const Project& project, Progress& progress) {
    Report report;
    for (int index = 0; index < project.levels.size(); ++index) {
        progress.report(index, project.levels.size());
        checkTileNumbers(project, project.levels[index], report);
        checkObjects(project, project.levels[index], report);
        warnOfUnwalledLocks(project, project.levels[index], report);
    }
    for (const Library& library : project.libraries)
        checkLibrary(library, report);
    checkFields(project, report);
    return report;
}

} // namespace scrollwork
