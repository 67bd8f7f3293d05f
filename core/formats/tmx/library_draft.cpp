#include "core/formats/tmx/library_draft.h"

#include <cmath>

namespace scrollwork::tmx {

int LibraryDraft::append(Entry entry, Tile tile) {
    if (library.tileCount() == maxTiles)
        throw Full();
    entries.push_back(std::move(entry));
    library.tiles.push_back(std::move(tile));
    return library.tileCount() - 1;
}

void LibraryDraft::appendPlain(Conversion& conversion, Gid gid) {
    const int side = conversion.art.side();
    const Fragment fragment{.gid = gid, .tint = tint, .solid = solid};
    Entry entry{CellPixels(side * side)};
    Tile tile;
    try {
        if (conversion.art.fits(gid)) {
            entry.gid = gid;
            conversion.art.draw(fragment, entry.pixels);
            tile.attributes = conversion.traits.of(fragment);
        } else if (!conversion.art.sourceOf(gid).empty()) {
            conversion.notes.add(
                QT_TRANSLATE_NOOP("Words", "tiles that are not the size of a cell are blank in their library"),
                conversion.map.tilesetOf(gid)->name);
        }
    } catch (const FileError& error) {
        // The pictures of tiles that layers use have been read by now.
        conversion.notes.add(QT_TRANSLATE_NOOP("Words", "unused tiles are blank because their pictures cannot be read"),
                             error.what());
    }
    if (const TileDetails* details = conversion.map.detailsOf(gid))
        tile.weight = int(std::clamp<long>(std::lround(details->probability * defaultTileWeight), 0, 100'000));
    numbers[gid] = append(std::move(entry), std::move(tile));
}

void LibraryDraft::linkFrom(Conversion& conversion, int first) {
    for (int number = first; number < library.tileCount(); ++number) {
        const TileDetails* details = conversion.map.detailsOf(entries[number].gid);
        if (!details)
            continue;
        const Gid base = conversion.map.tilesetOf(entries[number].gid)->first;
        const auto linked = [&](int id) {
            if (!numbers.contains(base + id))
                appendPlain(conversion, base + id);
            return numbers[base + id];
        };
        for (AnimationFrame frame : details->animation) {
            frame.tile = linked(frame.tile);
            library.tiles[number].animation.push_back(frame);
        }
        Properties properties = details->properties;
        if (int leaves = takeNumber(properties, key::leaves, -1, 0, maxTiles); leaves >= 0) {
            leaves = linked(leaves);
            library.tiles[number].leaves = leaves;
        }
    }
}

void LibraryDraft::addWhole(Conversion& conversion, const Tileset& tileset) {
    const CellSize layout = conversion.art.layoutOf(tileset);
    Properties properties = tileset.properties;
    const int count = takeNumber(properties, key::tileCount, layout.area(), 0, layout.area());
    if (library.tileCount() + count > maxTiles)
        throw Full();
    if (tilesets.empty() && tileset.sheet)
        library.columns = std::clamp(layout.width, 1, maxTiles);
    tilesets.push_back(&tileset);
    const int first = library.tileCount();
    for (Gid gid = tileset.first; gid < tileset.first + count && conversion.map.tilesetOf(gid) == &tileset; ++gid)
        appendPlain(conversion, gid);
    linkFrom(conversion, first);
}

int LibraryDraft::numberOf(Conversion& conversion, Gid gid) {
    if (!numbers.contains(gid)) {
        appendPlain(conversion, gid);
        linkFrom(conversion, numbers[gid]);
    }
    return numbers[gid];
}

int LibraryDraft::numberOf(CellPixels pixels, Tile tile) {
    std::string identity(reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Rgba));
    identity += std::to_string(tile.attributes);
    for (const AnimationFrame& frame : tile.animation)
        identity += concat(' ', frame.tile, ' ', frame.milliseconds);
    if (const auto known = composed.find(identity); known != composed.end())
        return known->second;
    return composed[identity] = append({std::move(pixels)}, std::move(tile));
}

void LibraryDraft::finish(Conversion& conversion) {
    std::set<const Tileset*> sources(tilesets.begin(), tilesets.end());
    for (const auto& entry : numbers)
        sources.insert(conversion.map.tilesetOf(entry.first));
    for (const Tileset* tileset : sources) {
        library.name += (library.name.empty() ? "" : " + ") + tileset->name;
        for (Terrain& terrain : terrainsOf(*tileset, conversion.notes)) {
            const auto isHere = [&](const TerrainPiece& piece) {
                return numbers.contains(tileset->first + piece.tile);
            };
            if (!std::ranges::all_of(terrain.pieces, isHere)) {
                conversion.notes.add(
                    QT_TRANSLATE_NOOP("Words", "terrains are left out of libraries that lack their tiles"),
                    terrain.name);
                continue;
            }
            for (TerrainPiece& piece : terrain.pieces)
                piece.tile = numbers[tileset->first + piece.tile];
            library.terrains.push_back(std::move(terrain));
        }
    }
    if (sources.empty())
        library.name = "Tiles";
}

} // namespace scrollwork::tmx
