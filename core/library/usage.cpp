#include "core/library/usage.h"

#include "core/paint/ink.h"
#include "core/paint/stamps.h"

namespace scrollwork {

Region cellsMatching(const Project& project, const Layer& layer, const UseQuery& query) {
    Region found;
    layer.forEachGrid([&](LibraryId id, const Grid& cells) {
        if (query.library && query.library != id)
            return;
        const Library& library = project.libraries[id];
        CellSet wanted;
        for (const int tile : query.tiles)
            wanted.addTile(tile);
        for (int tile = 0; tile < library.tileCount() && query.bits; ++tile)
            for (const Flips flips : allFlips)
                if ((library.attributesOf(Cell(tile, flips)) & query.bits) == query.bits)
                    wanted.add(Cell(tile, flips));
        const Region holding = cellsHolding(cells, wanted, cells.bounds());
        found = found.frame().empty() ? holding : found.united(holding);
    });
    return found;
}

std::vector<Use> findUses(const Project& project, const UseQuery& query, Progress& progress) {
    std::vector<Use> uses;
    for (int index = 0; index < project.levels.size(); ++index) {
        const Level& level = project.levels[index];
        for (int layer = 0; layer < level.layerCount(); ++layer) {
            progress.report(index, project.levels.size());
            if (const std::int64_t count = cellsMatching(project, level.layers[layer], query).count())
                uses.push_back({level.id, layer, count});
        }
    }
    return uses;
}

std::optional<CellPos> nextCell(const Region& region, std::optional<CellPos> previous) {
    const CellRect frame = region.frame();
    CellPos from = previous ? *previous + CellPos{1, 0} : frame.corner();
    for (; from.y < frame.bottom(); from = {frame.x, from.y + 1})
        for (; from.x < frame.right(); from.x += Region::bitsPerWord)
            if (const Region::Bits bits = region.bitsFrom(from))
                return from + CellPos{std::countr_zero(bits), 0};
    return std::nullopt;
}

std::int64_t replaceTile(Project& project, LevelId level, LibraryId library, int from, Cell to, const Region* limit,
                         LibraryId toLibrary) {
    std::int64_t count = 0;
    for (int index = 0; index < project.levels[level].layerCount(); ++index) {
        const Layer& layer = project.levels[level].layers[index];
        Region found =
            project.levels[level].isLocked(index) ? Region() : cellsMatching(project, layer, {library, {from}});
        if (limit)
            found = found.intersected(*limit);
        if (found.empty())
            continue;
        count += found.count();
        Grid replaced = layer.cellsFrom(library);
        replaceCells(replaced, [=](Cell cell) { return cell.tile() == from ? to.turned(cell.flips()) : cell; });
        Layer& edited = project.levels.edit(level).layers[index];
        if (toLibrary && toLibrary != library) {
            fillRegion(edited.editCellsFrom(library), found, Ink{});
            fillRegion(edited.editCellsFrom(toLibrary), found, {.pattern = replaced});
        } else if (limit) {
            fillRegion(edited.editCellsFrom(library), found, {.pattern = replaced});
        } else {
            edited.editCellsFrom(library) = replaced;
        }
        edited.dropBlankGrids();
    }
    return count;
}

} // namespace scrollwork
