#include "core/library/library_edits.h"
#include "core/library/tile_index.h"

namespace scrollwork {
namespace {

/// Which duplicates may replace a tile. Only cells can store flips, and terrain pieces must keep distinct numbers.
enum class Replaceable : std::uint8_t { None, Unflipped, Any };

std::vector<Replaceable> replaceableTiles(const Library& library, bool flipped) {
    std::vector<Replaceable> replaceable(library.tiles.size(), flipped ? Replaceable::Any : Replaceable::Unflipped);
    const auto limit = [&](int tile, Replaceable most) {
        if (tile < library.tileCount())
            replaceable[tile] = std::min(replaceable[tile], most);
    };
    for (int number = 0; number < library.tileCount(); ++number) {
        const Tile& tile = library.tiles[number];
        tile.forEachReference([&](int named) { limit(named, Replaceable::Unflipped); });
        if (tile.leaves || !tile.animation.empty())
            limit(number, Replaceable::Unflipped);
    }
    for (const Terrain& terrain : library.terrains)
        for (const TerrainPiece& piece : terrain.pieces)
            limit(piece.tile, Replaceable::None);
    return replaceable;
}

bool behavesAs(const Library& library, const Tile& tile, TurnedTile other) {
    const auto sameFrame = [&](const AnimationFrame& a, const AnimationFrame& b) {
        const Tile* first = library.tileOf(Cell(a.tile));
        const Tile* second = library.tileOf(Cell(b.tile));
        return a.milliseconds == b.milliseconds && first && second && first->pixels == second->pixels;
    };
    const Tile& kept = library.tiles[other.tile];
    // An image layer cannot flip the picture that it shows.
    if (library.collection && other.flips.any())
        return false;
    return tile.attributes == flipped(kept.attributes, other.flips) && tile.leaves == kept.leaves &&
           tile.weight == kept.weight && std::ranges::equal(tile.animation, kept.animation, sameFrame);
}

} // namespace

Renumbering mergingDuplicates(const Library& library, int tileSize, bool flipped) {
    const std::vector<Replaceable> replaceable = replaceableTiles(library, flipped);
    std::vector<Cell> replacements(library.tiles.size());
    std::vector<int> kept;
    TileIndex index(tileSize);
    // The least replaceable tiles go first, so that they are the ones kept.
    for (const Replaceable pass : {Replaceable::None, Replaceable::Unflipped, Replaceable::Any})
        for (int number = 0; number < library.tileCount(); ++number) {
            if (replaceable[number] != pass)
                continue;
            const Tile& tile = library.tiles[number];
            const std::optional<TurnedTile> duplicate = index.find(*tile.pixels, [&](TurnedTile other) {
                return pass >= (other.flips.any() ? Replaceable::Any : Replaceable::Unflipped) &&
                       behavesAs(library, tile, other);
            });
            replacements[number] = duplicate ? Cell(duplicate->tile, duplicate->flips) : Cell(number);
            if (!duplicate) {
                index.add(number, tile.pixels);
                kept.push_back(number);
            }
        }

    std::ranges::sort(kept);
    Renumbering order = keepingOnly(library, kept);
    std::ranges::transform(replacements, replacements.begin(), std::cref(order));
    order.destinations = std::move(replacements);
    return order;
}

} // namespace scrollwork
