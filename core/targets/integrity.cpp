#include "core/targets/integrity.h"

#include "core/targets/problem_counter.h"
#include "core/targets/unwalled_locks.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

void checkTileNumbers(const Project& project, const Level& level, Report& report) {
    ProblemCounter pastEnd;
    for (int index = 0; index < level.layerCount(); ++index) {
        const Layer& layer = level.layers[index];
        if (layer.outdated)
            report.problems.push_back(
                {Severity::Warning,
                 Words::tr(
                     "Layer \"%1\" of level \"%2\" was away when its library's tiles were renumbered, so it may show "
                     "the wrong ones. Painting in it ends this warning.")
                     .with(layer.name, level.name),
                 {level.id, index}});
        const auto isPastEnd = [count = project.libraries[layer.library].tileCount()](Cell cell) {
            return cell.tile() >= count;
        };
        forEachPoint(chunksUnder(level.bounds()), [&](ChunkPos pos) {
            const Shared<Chunk>& chunk = layer.cells.chunk(pos);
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
    for (const Object& object : level.objects) {
        const Place place = placeOf(project, level, object);
        if (object.kind != ObjectKind::Marker && !object.bounds.grown(1).intersects(areaOf(level)))
            outside.add(place);
        const Level* destination = object.toLevel ? project.levels.find(object.toLevel) : &level;
        if (object.kind == ObjectKind::Warp && !(destination && areaOf(*destination).grown(1).contains(object.to)))
            brokenWarps.add(place);
    }
    outside.warn(report, QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n object(s) outside its edges."), level.name);
    brokenWarps.warn(report,
                     QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n warp(s) to a place that does not exist."),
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
    return report;
}

} // namespace scrollwork
