#include "core/library/copy_tiles.h"

#include "core/colours/colour_fitting.h"
#include "core/colours/shared_colours.h"
#include "core/model/true_colour.h"
#include "core/model/unused_name.h"
#include "core/paint/stamps.h"

#include <map>
#include <set>

namespace scrollwork {
namespace {

/// The tiles plus, recursively, their animation frames and `leaves` tiles.
std::set<int> withReferencedTiles(std::vector<int> pending, const Library& library) {
    std::set<int> all;
    while (!pending.empty()) {
        const int number = pending.back();
        pending.pop_back();
        if (const Tile* tile = library.tileOf(Cell(number)); tile && all.insert(number).second)
            tile->forEachReference([&](int named) { pending.push_back(named); });
    }
    return all;
}

/// The picture as RGB values, with -1 for transparent, so that it can be compared across palettes.
std::vector<int> rgbOf(const Image& picture, const Colours& colours, std::optional<std::uint8_t> transparent) {
    std::vector<int> rgb;
    rgb.reserve(picture.pixels().size());
    for (const std::uint8_t index : picture.pixels())
        rgb.push_back(
            index == transparent ? -1 : colours[index].red << 16 | colours[index].green << 8 | colours[index].blue);
    return rgb;
}

IndexMap coloursFor(Project& project, const Level& level, const Library& into, const ColouredLibrary& source,
                    const std::set<int>& tiles) {
    IndexSet wanted;
    for (const int tile : tiles)
        wanted |= indicesIn(*source.library.tiles[tile].pixels);
    if (source.library.transparent)
        wanted.reset(*source.library.transparent);
    const Colours before = project.palettes[level.palette].colours;
    IndexMap map = allocateColours(project.palettes.edit(level.palette).colours, project.target, indicesInUse(project),
                                   source.colours, wanted, into.transparent);
    const Colours after = project.palettes[level.palette].colours;
    shareEntries(project, palettesShowing(project, into), after, differingEntries(before, after));
    if (source.library.transparent)
        map[*source.library.transparent] = into.transparent.value_or(level.backdrop.value_or(0));
    return map;
}

} // namespace

int copyTilesInto(Project& project, LevelId level, LibraryId into, const ColouredLibrary& source, Grid& cells) {
    Library library = project.libraries[into];
    const std::vector<int> used = distinctTiles(cells, source.library);
    // Identical tiles under another palette, as in another level of the same game, simply take on that palette.
    const auto sameTile = [&](int tile) {
        return tile < library.tileCount() && library.tiles[tile].pixels == source.library.tiles[tile].pixels;
    };
    if (library.transparent == source.library.transparent && std::ranges::all_of(used, sameTile))
        return 0;

    const std::set<int> needed = withReferencedTiles(used, source.library);
    const IndexMap colours = coloursFor(project, project.levels[level], library, source, needed);
    const Colours shown = shownColours(project, project.levels[level]);
    std::map<std::pair<std::vector<int>, Attributes>, int> known;
    const auto keyOf = [&](const Tile& tile) {
        return std::pair(rgbOf(*tile.pixels, shown, library.transparent), tile.attributes);
    };
    for (int tile = 0; tile < library.tileCount(); ++tile)
        known.try_emplace(keyOf(library.tiles[tile]), tile);

    const int firstNew = library.tileCount();
    std::map<int, int> numbers;
    for (const int number : needed) {
        Tile tile = source.library.tiles[number];
        tile.pixels = remapped(tile.pixels->scaled({project.tileSize, project.tileSize}), colours);
        if (const auto found = known.find(keyOf(tile)); found != known.end()) {
            numbers[number] = found->second;
        } else if (library.tileCount() < maxTiles) {
            numbers[number] = library.tileCount();
            library.tiles.push_back(std::move(tile));
        }
    }

    const auto renumbered = [&](int tile) {
        return numbers.contains(tile) ? std::optional(numbers[tile]) : std::nullopt;
    };
    for (Tile& tile : std::span(library.tiles).subspan(firstNew)) {
        std::erase_if(tile.animation, [&](const AnimationFrame& frame) { return !renumbered(frame.tile); });
        for (AnimationFrame& frame : tile.animation)
            frame.tile = numbers[frame.tile];
        tile.leaves = tile.leaves ? renumbered(*tile.leaves) : std::nullopt;
    }
    if (library.tileCount() > firstNew)
        project.libraries.edit(into) = std::move(library);
    replaceCells(
        cells, [&](Cell cell) { return renumbered(cell.tile()) ? Cell(numbers[cell.tile()], cell.flips()) : Cell(); });
    return int(needed.size() - numbers.size());
}

BroughtTiles bringTiles(Project& project, LevelId level, LibraryId preferred, const ColouredLibrary& source,
                        int sourceTileSize, Grid& cells) {
    const auto isPlain = [](const Library& library) { return !library.isTrueColour() && library.fitsGrid(); };
    if (preferred && isPlain(project.libraries[preferred]) && isPlain(source.library))
        return {preferred, copyTilesInto(project, level, preferred, source, cells)};

    const std::vector<int> used = distinctTiles(cells, source.library);
    const auto holding = [&](const Library& wanted) {
        const auto holds = [&](const Library& library) {
            return library.transparent == wanted.transparent && library.offset == wanted.offset &&
                   std::ranges::all_of(used, [&](int tile) {
                       return tile < library.tileCount() && library.tiles[tile] == wanted.tiles[tile];
                   });
        };
        const Library* same = project.libraries.find(wanted.id);
        const auto found = std::ranges::find_if(project.libraries, holds);
        return same && holds(*same) ? same->id : found != project.libraries.end() ? found->id : LibraryId();
    };
    if (const LibraryId known = holding(source.library))
        return {known};

    // In true colour they need no room in the palette.
    Library copy = source.library;
    for (Tile& tile : copy.tiles) {
        tile.pixels = inTrueColour(*tile.pixels, source.colours, copy.transparent);
        if (!copy.collection && sourceTileSize != project.tileSize)
            tile.pixels = tile.pixels->scaled({project.tileSize, project.tileSize});
    }
    copy.format = PixelFormat::TrueColour;
    copy.transparent.reset();
    if (const LibraryId known = holding(copy))
        return {known};
    copy.name = unusedName(project.libraries, copy.name);
    copy.palette = project.levels[level].palette;
    return {addWithUid(project, std::move(copy))};
}

} // namespace scrollwork
