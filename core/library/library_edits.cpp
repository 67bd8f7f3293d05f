#include "core/library/library_edits.h"

#include "core/model/unused_name.h"
#include "core/objects/transfer.h"
#include "core/paint/stamps.h"

#include <numeric>

namespace scrollwork {
namespace {

std::vector<int> presentOrder(const Library& library) {
    std::vector<int> sources(library.tiles.size());
    std::iota(sources.begin(), sources.end(), 0);
    return sources;
}

std::vector<int> presentOrderWithout(const Library& library, std::span<const int> tiles) {
    std::vector<int> sources;
    std::ranges::set_difference(presentOrder(library), tiles, std::back_inserter(sources));
    return sources;
}

std::optional<Renumbering> planIfItFits(const Library& library, std::vector<int> sources) {
    if (sources.size() > maxTiles)
        return {};
    return Renumbering::of(library, std::move(sources));
}

std::vector<bool> spareTiles(const Project& project, LibraryId id) {
    const Library& library = project.libraries[id];
    std::vector<bool> spare = tilesInUse(project, id);
    for (int tile = 0; tile < library.tileCount(); ++tile)
        spare[tile] = !spare[tile] && library.tiles[tile] == Tile{library.tiles[tile].pixels} &&
                      isBlank(*library.tiles[tile].pixels, library);
    for (const Tile& tile : library.tiles)
        tile.forEachReference([&](int named) {
            if (named < library.tileCount())
                spare[named] = false;
        });
    return spare;
}

int firstOfTrailingSpares(const Project& project, LibraryId id) {
    const std::vector<bool> spare = spareTiles(project, id);
    return int(spare.rend() - std::find(spare.rbegin(), spare.rend(), false));
}

} // namespace

std::vector<bool> tilesInUse(const Project& project, LibraryId id) {
    const Library& library = project.libraries[id];
    std::vector<bool> used(library.tiles.size());
    std::vector<int> unfollowed;
    const auto use = [&](int tile) {
        if (tile < library.tileCount() && !used[tile]) {
            used[tile] = true;
            unfollowed.push_back(tile);
        }
    };
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers)
            if (layer.image && layer.library == id)
                use(layer.image->tile);
            else if (layer.uses(id))
                std::ranges::for_each(distinctTiles(layer.cellsFrom(id), library), use);
    for (const SavedStamp& stamp : *project.stamps)
        if (stamp.library == id)
            std::ranges::for_each(distinctTiles(stamp.cells, library), use);
    const auto usePicture = [&](const std::optional<ObjectTile>& picture) {
        if (picture && picture->library == id && !picture->cell.empty())
            use(picture->cell.tile());
    };
    std::ranges::for_each(project.types.stored, usePicture, &ObjectType::picture);
    for (const Level& level : project.levels)
        std::ranges::for_each(level.objects, usePicture, &Object::tile);
    for (const Terrain& terrain : library.terrains)
        std::ranges::for_each(terrain.pieces, use, &TerrainPiece::tile);
    while (!unfollowed.empty()) {
        const int tile = unfollowed.back();
        unfollowed.pop_back();
        library.tiles[tile].forEachReference(use);
    }
    return used;
}

std::optional<Renumbering> swappingTiles(const Library& library, std::span<const int> tiles, CellPos by) {
    const CellRect sheet{0, 0, library.columns, maxTiles};
    if (tiles.empty() ||
        !std::ranges::all_of(tiles, [&](int tile) { return sheet.contains(library.placeOf(tile) + by); }))
        return {};
    const int step = library.tileAt(by);
    std::vector<int> sources = presentOrder(library);
    sources.resize(std::max(library.tileCount(), tiles.back() + step + 1), Renumbering::blank);
    // Move the leading tile first, so that each tile's destination has already been vacated.
    for (std::size_t turn = 0; turn < tiles.size(); ++turn) {
        const int tile = tiles[step > 0 ? tiles.size() - 1 - turn : turn];
        std::swap(sources[tile], sources[tile + step]);
    }
    return planIfItFits(library, std::move(sources));
}

Renumbering shiftingTiles(const Library& library, std::span<const int> tiles, int before) {
    std::vector<int> sources = presentOrderWithout(library, tiles);
    sources.insert(std::ranges::lower_bound(sources, before), tiles.begin(), tiles.end());
    return Renumbering::of(library, std::move(sources));
}

std::optional<Renumbering> insertingTiles(const Project& project, LibraryId id, int before, int count) {
    const Library& library = project.libraries[id];
    std::vector<int> sources = presentOrder(library);
    sources.insert(sources.begin() + before, count, Renumbering::blank);
    sources.resize(std::max(library.tileCount(), std::max(before, firstOfTrailingSpares(project, id)) + count));
    return planIfItFits(library, std::move(sources));
}

std::optional<TileAllocation> allocateTiles(const Project& project, LibraryId id, std::span<const CellPos> places) {
    const Library& library = project.libraries[id];
    CellRect block;
    for (const CellPos place : places)
        block = block.united(CellRect::at(place));
    const int first = firstOfTrailingSpares(project, id);
    const CellPos shift = CellPos{0, ceilDiv(first, library.columns)} - block.corner();
    const bool keepsShape = block.height > 1 && block.width <= library.columns;

    std::vector<int> tiles;
    std::vector<int> sources = presentOrder(library);
    for (const CellPos place : places) {
        tiles.push_back(keepsShape ? library.tileAt(place + shift) : first + int(tiles.size()));
        sources.resize(std::max(int(sources.size()), tiles.back() + 1), Renumbering::blank);
    }
    std::optional<Renumbering> order = planIfItFits(library, std::move(sources));
    return order ? std::optional(TileAllocation{std::move(*order), std::move(tiles)}) : std::nullopt;
}

std::optional<TileAllocation> duplicatingTiles(const Project& project, LibraryId id, std::span<const int> tiles) {
    std::vector<CellPos> places;
    for (const int tile : tiles)
        places.push_back(project.libraries[id].placeOf(tile));
    std::optional<TileAllocation> allocation = allocateTiles(project, id, places);
    for (std::size_t index = 0; allocation && index < tiles.size(); ++index) {
        const int copy = allocation->tiles[index];
        allocation->order.sources[copy] = tiles[index];
        if (copy < std::ssize(allocation->order.destinations))
            allocation->order.destinations[copy] = {};
    }
    return allocation;
}

Renumbering keepingOnly(const Library& library, std::span<const int> tiles) {
    const int rows = tiles.empty() ? 0 : library.placeOf(tiles.back()).y + 1;
    std::vector<int> sources(std::min(library.tileCount(), rows * library.columns), Renumbering::blank);
    for (const int tile : tiles)
        sources[tile] = tile;
    return Renumbering::of(library, std::move(sources));
}

Renumbering deletingTiles(const Library& library, std::span<const int> tiles) {
    return keepingOnly(library, presentOrderWithout(library, tiles));
}

Renumbering removingUnusedTiles(const Project& project, LibraryId id) {
    const std::vector<bool> used = tilesInUse(project, id);
    std::vector<int> kept = presentOrder(project.libraries[id]);
    std::erase_if(kept, [&](int tile) { return !used[tile]; });
    return keepingOnly(project.libraries[id], kept);
}

int tilesRemovedBy(const Renumbering& order, const Project& project, LibraryId id) {
    std::vector<bool> harmless = spareTiles(project, id);
    for (const int source : order.sources)
        if (source != Renumbering::blank)
            harmless[source] = true;
    return int(std::count(harmless.begin(), harmless.end(), false));
}

Renumbering packingTiles(const Project& project, LibraryId id) {
    const std::vector<bool> spare = spareTiles(project, id);
    std::vector<int> sources = presentOrder(project.libraries[id]);
    std::erase_if(sources, [&](int tile) { return spare[tile]; });
    return Renumbering::of(project.libraries[id], std::move(sources));
}

CellSize smallestSheet(const Project& project, LibraryId id) {
    const std::vector<bool> spare = spareTiles(project, id);
    CellRect needed = CellRect::at({});
    for (int tile = 0; tile < std::ssize(spare); ++tile)
        if (!spare[tile])
            needed = needed.united(CellRect::at(project.libraries[id].placeOf(tile)));
    return needed.size();
}

std::optional<Renumbering> resizingSheet(const Library& library, CellSize size) {
    if (std::int64_t(size.width) * size.height > maxTiles)
        return {};
    std::vector<int> sources;
    forEachPoint(CellRect::at({}, size), [&](CellPos place) {
        const bool had = place.x < library.columns && library.tileAt(place) < library.tileCount();
        sources.push_back(had ? library.tileAt(place) : Renumbering::blank);
    });
    Renumbering order = Renumbering::of(library, std::move(sources));
    order.columns = size.width;
    return order;
}

LibraryId duplicateLibrary(Project& project, LibraryId original) {
    Library copy = project.libraries[original];
    copy.name = unusedName(project.libraries, copy.name);
    return addWithUid(project, std::move(copy));
}

LevelId firstLevelUsing(const Project& project, LibraryId id) {
    const auto paintsFromIt = [id](const Layer& layer) {
        return layer.uses(id) && (layer.image || !layer.cellsFrom(id).isBlank());
    };
    const auto showsIt = [id](const Object& object) { return object.tile && object.tile->library == id; };
    for (const Level& level : project.levels)
        if (std::ranges::any_of(level.layers, paintsFromIt) || std::ranges::any_of(level.objects, showsIt))
            return level.id;
    return {};
}

void removeLibrary(Project& project, LibraryId id) {
    if (project.libraries.size() == 1)
        return;
    project.libraries.remove(id);
    forgetDosFile(project, id.value);
    for (int index = 0; index < project.levels.size(); ++index)
        for (int layer = 0; layer < project.levels[index].layerCount(); ++layer)
            if (project.levels[index].layers[layer].uses(id)) {
                Layer& orphan = project.levels.edit(index).layers[layer];
                orphan.editCellsFrom(id) = Grid(orphan.cells.size());
                orphan.dropBlankGrids();
                orphan.image.reset();
                if (orphan.library == id)
                    orphan.setLibrary(orphan.extraCells.empty() ? project.libraries[0].id
                                                                : orphan.extraCells[0].library);
            }
    std::erase_if(project.stamps.edit(), [id](const SavedStamp& stamp) { return stamp.library == id; });
    editPictures(project, [id](std::optional<ObjectTile>& picture) {
        if (picture->library == id)
            picture.reset();
    });
}

} // namespace scrollwork
