#include "core/library/renumbering.h"

#include "core/library/tile_keys.h"
#include "core/objects/transfer.h"
#include "core/paint/stamps.h"

namespace scrollwork {
namespace {

void renumberReferences(Library& library, const Renumbering& order) {
    const auto follow = [&](auto& references) {
        for (auto& reference : references)
            reference.tile = order(Cell(reference.tile)).tile();
        std::erase_if(references, [](const auto& reference) { return reference.tile < 0; });
    };
    for (Tile& tile : library.tiles) {
        follow(tile.animation);
        if (const Cell remains = tile.leaves ? order(Cell(*tile.leaves)) : Cell(); remains.empty())
            tile.leaves.reset();
        else
            tile.leaves = remains.tile();
    }
    for (auto terrain = library.terrains.begin(); terrain != library.terrains.end();) {
        const bool hadPieces = !terrain->pieces.empty();
        follow(terrain->pieces);
        terrain = hadPieces && terrain->pieces.empty() ? library.terrains.erase(terrain) : terrain + 1;
    }
}

Layer renumberedLayer(Layer layer, LibraryId library, const Renumbering& order) {
    replaceCells(layer.editCellsFrom(library), std::cref(order));
    layer.dropBlankGrids();
    if (layer.image && (layer.image->tile = order(Cell(layer.image->tile)).tile()) < 0)
        layer.image.reset();
    return layer;
}

} // namespace

Renumbering Renumbering::of(const Library& library, std::vector<int> sources) {
    Renumbering order{library.columns, std::move(sources), std::vector<Cell>(library.tiles.size())};
    for (int tile = int(order.sources.size()) - 1; tile >= 0; --tile)
        if (order.sources[tile] != blank)
            order.destinations[order.sources[tile]] = Cell(tile);
    return order;
}

Cell Renumbering::operator()(Cell cell) const {
    if (cell.empty())
        return cell;
    if (cell.tile() < std::ssize(destinations))
        return destinations[cell.tile()].turned(cell.flips());
    const int pastEnd = std::max(cell.tile(), int(sources.size()));
    return pastEnd < maxTiles ? Cell(pastEnd, cell.flips()) : Cell();
}

void renumber(Project& project, LibraryId id, const Renumbering& order, Progress& progress) {
    Library& library = project.libraries.edit(id);
    const std::vector<Tile> old = std::exchange(library.tiles, {});
    library.columns = order.columns;
    for (const int source : order.sources) {
        const Cell place(library.tileCount());
        library.tiles.push_back(source == Renumbering::blank ? Tile{blankPixels(library, project.tileSize)}
                                                             : old[source]);
        // A copy gets its own pixels, so that TileTracker can tell it from the original.
        if (source != Renumbering::blank && order.destinations[source] != place)
            library.tiles.back().pixels = *old[source].pixels;
    }
    renumberReferences(library, order);
    for (int tile = 0; tile < std::ssize(order.destinations); ++tile)
        if (order.destinations[tile] != Cell(tile)) {
            library.keys = keysAfter(library.keys, library.numbering++, order);
            break;
        }

    for (int index = 0; index < project.levels.size(); ++index) {
        progress.report(index, project.levels.size());
        for (int layer = 0; layer < project.levels[index].layerCount(); ++layer)
            if (const Layer& user = project.levels[index].layers[layer]; user.uses(id))
                if (Layer after = renumberedLayer(user, id, order); after != user)
                    project.levels.edit(index).layers[layer] = std::move(after);
    }
    progress.report(1, 1);
    for (SavedStamp& stamp : project.stamps.edit())
        if (stamp.library == id)
            replaceCells(stamp.cells, std::cref(order));
    editPictures(project, [&](std::optional<ObjectTile>& picture) {
        if (picture->library == id && (picture->cell = order(picture->cell)).empty())
            picture.reset();
    });
}

Image blankPixels(const Library& library, int tileSize) {
    return Image({tileSize, tileSize}, library.format, library.transparent.value_or(0));
}

bool isBlank(const Image& pixels, const Library& library) {
    return std::ranges::all_of(pixels.colours(), [](Pixel colour) { return alphaOf(colour) == 0; }) &&
           std::ranges::count(pixels.pixels(), library.transparent.value_or(0)) == std::ssize(pixels.pixels());
}

TileTracker::TileTracker(const Library& library) {
    for (int tile = 0; tile < library.tileCount(); ++tile)
        m_numbers.try_emplace(&*library.tiles[tile].pixels, tile);
}

std::optional<int> TileTracker::numberOf(const Tile& tile) const {
    const auto found = m_numbers.find(&*tile.pixels);
    return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
}

void followTiles(Grid& stamp, const Library& before, const Library& after) {
    std::optional<TileTracker> tracker;
    replaceCells(stamp, [&](Cell cell) {
        const Tile* was = before.tileOf(cell);
        const Tile* now = after.tileOf(cell);
        if (!was || (now && now->pixels.sharesWith(was->pixels)))
            return cell;
        if (!tracker)
            tracker.emplace(after);
        // A tile that was repainted while its sheet was widened is not found, but has kept its place on the sheet.
        const CellPos place = before.placeOf(cell.tile());
        return Cell(tracker->numberOf(*was).value_or(std::min(after.tileAt(place), maxTiles - 1)), cell.flips());
    });
}

} // namespace scrollwork
