#include "core/library/tile_keys.h"

#include "core/paint/stamps.h"

namespace scrollwork {
namespace {

/// Gives keys to those of the first `count` tiles that have none, in their order, as every branch would.
std::vector<Cell> withKeysForAll(std::vector<Cell> cells, int count) {
    std::vector<bool> hasKey(maxTiles);
    for (const Cell cell : cells)
        if (!cell.empty() && !cell.flips().any())
            hasKey[cell.tile()] = true;
    for (int tile = 0; tile < count; ++tile)
        if (!hasKey[tile])
            cells.emplace_back(tile);
    return cells;
}

std::optional<std::vector<Cell>> tableBetween(const TileKeys& from, const TileKeys& to) {
    if (from.since != to.since)
        return std::nullopt;
    const std::vector<Cell> was = withKeysForAll(from.cells, maxTiles);
    const std::vector<Cell> is = withKeysForAll(to.cells, to.cells.empty() ? maxTiles : 0);
    std::vector<Cell> table(maxTiles);
    for (int key = int(was.size()) - 1; key >= 0; --key)
        if (!was[key].empty() && !was[key].flips().any())
            table[was[key].tile()] = key < std::ssize(is) ? is[key] : was[key];
    return table;
}

} // namespace

TileKeys keysAfter(const TileKeys& keys, int numbering, const Renumbering& order) {
    const bool startsAfresh = keys.cells.empty() || keys.cells.size() + maxTiles > maxTileKeys;
    TileKeys after = startsAfresh ? TileKeys{numbering} : keys;
    after.cells = withKeysForAll(std::move(after.cells), int(order.destinations.size()));
    std::ranges::transform(after.cells, after.cells.begin(), std::cref(order));
    return after;
}

std::optional<std::vector<Cell>> translation(const Library& from, const Library& to) {
    return tableBetween(from.keys.cells.empty() ? TileKeys{from.numbering} : from.keys, to.keys);
}

Translated translateLevel(Level& level, const LevelNumbering& to) {
    auto stated = std::ranges::find(level.numberings, to.library, &LevelNumbering::library);
    const bool isStated = stated != level.numberings.end();
    // A file with no keys, or a layer that a script has written, goes by its count alone.
    const auto tableFor = [&](int count) -> std::optional<std::vector<Cell>> {
        if (isStated && count == stated->count && !stated->keys.cells.empty())
            return stated->keys == to.keys ? std::nullopt : tableBetween(stated->keys, to.keys);
        return count == to.count ? std::nullopt : tableBetween({count}, to.keys);
    };
    Translated result;
    const auto translate = [&](const std::vector<Cell>& table, Cell cell) {
        const Cell after = table[cell.tile()].turned(cell.flips());
        result.changed |= after != cell;
        result.lost += after.empty();
        return after;
    };
    for (Layer& layer : level.layers) {
        const auto translateGrid = [&](LibraryId library, Grid& cells, int& count) {
            const std::optional<std::vector<Cell>> table = library == to.library ? tableFor(count) : std::nullopt;
            if (!table)
                return;
            cells.forEachTile([&](CellPos, Cell cell) { translate(*table, cell); });
            replaceCells(cells, [&](Cell cell) { return (*table)[cell.tile()].turned(cell.flips()); });
            if (layer.image && (layer.image->tile = translate(*table, Cell(layer.image->tile)).tile()) < 0)
                layer.image.reset();
            count = to.count;
        };
        translateGrid(layer.library, layer.cells, layer.numbering);
        for (LibraryCells& extra : layer.extraCells)
            translateGrid(extra.library, extra.cells, extra.numbering);
        layer.dropBlankGrids();
    }
    if (const std::optional<std::vector<Cell>> table = isStated ? tableFor(stated->count) : std::nullopt) {
        std::vector<Object> objects = level.objects.all();
        for (Object& object : objects)
            if (object.tile && object.tile->library == to.library && !object.tile->cell.empty() &&
                (object.tile->cell = translate(*table, object.tile->cell)).empty())
                object.tile.reset();
        level.objects = std::move(objects);
    }
    if (isStated)
        *stated = to;
    else
        level.numberings.insert(std::ranges::lower_bound(level.numberings, to.library, {}, &LevelNumbering::library),
                                to);
    return result;
}

bool followRenumbering(Project& project, const Library& later) {
    const Library& library = project.libraries[later.id];
    std::optional<std::vector<Cell>> table = translation(library, later);
    if (!table)
        return false;
    table->resize(library.tileCount());
    Renumbering order{later.columns, std::vector(later.tileCount(), Renumbering::blank), *table};
    for (int tile = library.tileCount() - 1; tile >= 0; --tile) {
        const Cell place = order.destinations[tile];
        if (place.tile() >= later.tileCount())
            return false;
        if (!place.empty() && !place.flips().any())
            order.sources[place.tile()] = tile;
    }
    renumber(project, later.id, order);
    Library& renumbered = project.libraries.edit(later.id);
    renumbered.numbering = later.numbering;
    renumbered.keys = later.keys;
    return true;
}

} // namespace scrollwork
