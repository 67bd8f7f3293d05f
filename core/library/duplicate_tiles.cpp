#include "core/library/library_edits.h"
#include "core/library/tile_index.h"

namespace scrollwork {
namespace {

/// Which duplicates may replace a tile. Only cells can store flips, and terrain pieces must keep distinct numbers.
enum class Freedom : std::uint8_t { None, Unflipped, Any };

std::vector<Freedom> freedomOfTiles(const Library& library, bool flipped) {
    std::vector<Freedom> freedom(library.tiles.size(), flipped ? Freedom::Any : Freedom::Unflipped);
    const auto limit = [&](int tile, Freedom most) {
        if (tile < library.tileCount())
            freedom[tile] = std::min(freedom[tile], most);
    };
    for (int number = 0; number < library.tileCount(); ++number) {
        const Tile& tile = library.tiles[number];
        for (const AnimationFrame& frame : tile.animation)
            limit(frame.tile, Freedom::Unflipped);
        if (tile.leaves)
            limit(*tile.leaves, Freedom::Unflipped);
        if (tile.leaves || !tile.animation.empty())
            limit(number, Freedom::Unflipped);
    }
    for (const Terrain& terrain : library.terrains)
        for (const TerrainPiece& piece : terrain.pieces)
            limit(piece.tile, Freedom::None);
    return freedom;
}

bool behavesAs(const Library& library, const Tile& tile, TurnedTile other) {
    const auto sameFrame = [&](const AnimationFrame& a, const AnimationFrame& b) {
        const Tile* first = library.tileOf(Cell(a.tile));
        const Tile* second = library.tileOf(Cell(b.tile));
        return a.milliseconds == b.milliseconds && first && second && first->pixels == second->pixels;
    };
    const Tile& kept = library.tiles[other.tile];
    return tile.attributes == flipped(kept.attributes, other.flips) && tile.leaves == kept.leaves &&
           tile.weight == kept.weight && std::ranges::equal(tile.animation, kept.animation, sameFrame);
}

} // namespace

Renumbering mergingDuplicates(const Library& library, int tileSize, bool flipped) {
    const std::vector<Freedom> freedom = freedomOfTiles(library, flipped);
    std::vector<Cell> standIns(library.tiles.size());
    std::vector<int> kept;
    TileIndex index(tileSize);
    // The least replaceable tiles go first, so that they are the ones kept.
    for (const Freedom turn : {Freedom::None, Freedom::Unflipped, Freedom::Any})
        for (int number = 0; number < library.tileCount(); ++number) {
            if (freedom[number] != turn)
                continue;
            const Tile& tile = library.tiles[number];
            const std::optional<TurnedTile> twin = index.find(*tile.pixels, [&](TurnedTile other) {
                return turn >= (other.flips.any() ? Freedom::Any : Freedom::Unflipped) &&
                       behavesAs(library, tile, other);
            });
            standIns[number] = twin ? Cell(twin->tile, twin->flips) : Cell(number);
            if (!twin) {
                index.add(number, tile.pixels);
                kept.push_back(number);
            }
        }

    std::ranges::sort(kept);
    Renumbering order = keepingOnly(library, kept);
    std::ranges::transform(standIns, standIns.begin(), std::cref(order));
    order.fates = std::move(standIns);
    return order;
}

} // namespace scrollwork
