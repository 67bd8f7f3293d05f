#include "core/model/diff.h"

#include <tuple>

namespace scrollwork {
namespace {

/// The bounds of the cells that differ, found from the outside in so that a wholly changed chunk costs little.
CellRect changedPart(const Chunk& a, const Chunk& b) {
    if (a == b)
        return {};
    const auto same = [&](CellRect line) {
        bool equal = true;
        forEachPoint(line, [&](CellPos at) { equal &= a.row(at.y)[at.x] == b.row(at.y)[at.x]; });
        return equal;
    };
    int left = 0, top = 0, right = chunkSide, bottom = chunkSide;
    while (same({0, top, chunkSide, 1}))
        ++top;
    while (same({0, bottom - 1, chunkSide, 1}))
        --bottom;
    while (same({left, top, 1, bottom - top}))
        ++left;
    while (same({right - 1, top, 1, bottom - top}))
        --right;
    return CellRect::fromEdges(left, top, right, bottom);
}

/// One rectangle for each row of chunks keeps the list short after a fill.
void addChangedCells(const Grid& before, const Grid& after, std::vector<CellRect>& areas) {
    const std::vector<ChunkPos> unshared = after.unsharedChunks(before);
    for (auto first = unshared.begin(); first != unshared.end();) {
        const auto end = std::find_if(first, unshared.end(), [&](ChunkPos pos) { return pos.y != first->y; });
        CellRect area;
        const auto take = [&](ChunkPos pos) {
            const CellRect cells = cellsOf(pos).intersected(after.bounds());
            if (area.united(cells) != area)
                area = area.united(changedPart(*before.chunk(pos), *after.chunk(pos)).moved(cells.corner()));
        };
        // With the two end chunks done first, most chunks between them need no comparison.
        take(end[-1]);
        std::for_each(first, end - 1, take);
        if (!area.empty())
            areas.push_back(area);
        first = end;
    }
}

void addChangedExtraCells(const Layer& before, const Layer& after, std::vector<CellRect>& areas) {
    for (const LibraryCells& extra : after.extraCells)
        addChangedCells(before.cellsFrom(extra.library), extra.cells, areas);
    for (const LibraryCells& extra : before.extraCells)
        if (!after.uses(extra.library))
            addChangedCells(extra.cells, Grid(extra.cells.size()), areas);
}

bool sameShape(const Level& a, const Level& b) {
    return a.size() == b.size() && a.layerCount() == b.layerCount();
}

LevelChanges diffLevels(const Level& before, const Level& after) {
    LevelChanges changes{.id = after.id};
    const auto markupOf = [](const Level& level) { return std::tie(level.objects, level.rooms, level.events); };
    const auto appearanceOf = [](const Level& level) {
        return std::tie(level.palette, level.sprites, level.backdrop, level.tileOrder);
    };
    const auto settingsOf = [](const Layer& layer) {
        return std::tie(layer.name, layer.library, layer.depth, layer.parallax, layer.hidden, layer.locked, layer.id,
                        layer.kind, layer.parent, layer.collision, layer.style, layer.image);
    };
    changes.markup = markupOf(before) != markupOf(after);
    changes.layout = appearanceOf(before) != appearanceOf(after) || !sameShape(before, after);
    if (!sameShape(before, after))
        return changes;
    for (int index = 0; index < after.layerCount(); ++index) {
        changes.layout |= settingsOf(before.layers[index]) != settingsOf(after.layers[index]);
        addChangedCells(before.layers[index].cells, after.layers[index].cells, changes.cells);
        addChangedExtraCells(before.layers[index], after.layers[index], changes.cells);
    }
    return changes;
}

void diffLibraries(const Library& before, const Library& after, Changes& changes) {
    const auto settingsOf = [](const Library& library) {
        return std::tie(library.id, library.name, library.palette, library.columns, library.transparent, library.format,
                        library.collection, library.offset);
    };
    const auto same = [&](auto part) { return std::ranges::equal(before.tiles, after.tiles, {}, part, part); };
    changes.art |= settingsOf(before) != settingsOf(after) ||
                   !same([](const Tile& tile) { return std::tie(tile.pixels, tile.animation); });
    changes.attributes |= !same([](const Tile& tile) { return std::tie(tile.attributes, tile.leaves, tile.weight); });
    changes.properties |= before.properties != after.properties ||
                          !same([](const Tile& tile) { return std::tie(tile.properties, tile.collision); });
    changes.brushes |= before.terrains != after.terrains;
}

std::size_t gridBytes(const Grid& grid, const Grid& base) {
    const Grid& compared = base.size() == grid.size() ? base : Grid(grid.size());
    const ChunkRect chunks = chunksUnder(grid.bounds());
    std::size_t bytes = 0;
    int lastRow = -1;
    const Chunk* lastChunk = nullptr;
    for (const ChunkPos pos : grid.unsharedChunks(compared)) {
        if (std::exchange(lastRow, pos.y) != pos.y)
            bytes += (chunks.width + chunks.height) * sizeof(Shared<Chunk>);
        // A fill leaves long runs of one chunk.
        if (std::exchange(lastChunk, &*grid.chunk(pos)) != &*grid.chunk(pos))
            bytes += sizeof(Chunk);
    }
    return bytes;
}

std::size_t levelBytes(const Level& level, const Level* base) {
    std::size_t bytes =
        sizeof(Level) + level.rooms.blocks.size() * sizeof(HalfScreen) + level.layers.size() * sizeof(Layer);
    if (!base || !level.objects.sharesWith(base->objects))
        bytes += level.objects.size() * sizeof(Object);
    for (int index = 0; index < level.layerCount(); ++index)
        level.layers[index].forEachGrid([&](LibraryId library, const Grid& cells) {
            bytes +=
                gridBytes(cells, base && index < base->layerCount() ? base->layers[index].cellsFrom(library) : Grid());
        });
    return bytes;
}

/// For tiles and for sprite frames.
template <class Owner, class Picture>
std::size_t pictureBytes(const Catalogue<Owner>& owners, const Catalogue<Owner>& bases,
                         std::vector<Picture> Owner::*member) {
    std::size_t bytes = 0;
    for (const Owner& owner : owners) {
        const Owner* base = bases.find(owner.id);
        if (base == &owner)
            continue;
        const std::vector<Picture>& pictures = owner.*member;
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            const bool shared = base && index < (base->*member).size() &&
                                (base->*member)[index].pixels.sharesWith(pictures[index].pixels);
            bytes += sizeof(Picture) + (shared ? 0 : pictures[index].pixels->bytes());
        }
    }
    return bytes;
}

} // namespace

const LevelChanges* Changes::in(LevelId level) const {
    const auto found = std::ranges::find(levels, level, &LevelChanges::id);
    return found == levels.end() ? nullptr : &*found;
}

bool Changes::redrawsAllOf(LevelId level) const {
    return settings || art || (in(level) && in(level)->layout);
}

Changes diff(const Project& before, const Project& after) {
    Changes changes;
    changes.settings =
        std::tie(before.target, before.tileSize, before.screen) != std::tie(after.target, after.tileSize, after.screen);
    changes.rules = before.rules != after.rules || before.attributes != after.attributes;
    changes.sprites = before.spriteLists != after.spriteLists || before.spriteSets != after.spriteSets;
    changes.brushes = before.stamps != after.stamps;
    changes.types = before.types != after.types || before.enums != after.enums;
    changes.properties = before.properties != after.properties;
    changes.art = before.palettes != after.palettes || before.libraries.size() != after.libraries.size();
    for (int index = 0; index < std::min(before.libraries.size(), after.libraries.size()); ++index)
        if (&before.libraries[index] != &after.libraries[index])
            diffLibraries(before.libraries[index], after.libraries[index], changes);

    changes.levelList = before.levels.ids() != after.levels.ids();
    for (int index = 0; index < after.levels.size(); ++index) {
        const Level& level = after.levels[index];
        const int old = before.levels.indexOf(level.id, index);
        if (old < 0 || &before.levels[old] == &level)
            continue;
        changes.levelList |= before.levels[old].name != level.name;
        changes.properties |=
            before.levels[old].properties != level.properties ||
            !std::ranges::equal(before.levels[old].layers, level.layers, {}, &Layer::properties, &Layer::properties);
        if (LevelChanges found = diffLevels(before.levels[old], level);
            found.layout || found.markup || !found.cells.empty())
            changes.levels.push_back(std::move(found));
    }
    return changes;
}

std::size_t extraBytes(const Project& project, const Project& base) {
    std::size_t bytes = sizeof(Project) + project.levels.size() * sizeof(Shared<Level>) +
                        pictureBytes(project.libraries, base.libraries, &Library::tiles) +
                        pictureBytes(project.spriteLists, base.spriteLists, &SpriteList::frames);
    for (int index = 0; index < project.levels.size(); ++index) {
        const Level& level = project.levels[index];
        const int old = base.levels.indexOf(level.id, index);
        if (const Level* before = old < 0 ? nullptr : &base.levels[old]; before != &level)
            bytes += levelBytes(level, before);
    }
    return bytes;
}

} // namespace scrollwork
