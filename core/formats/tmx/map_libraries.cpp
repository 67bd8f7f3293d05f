#include "core/formats/tmx/map_libraries.h"

#include "core/formats/project/manifest.h"
#include "core/formats/tmx/properties.h"
#include "core/library/library_format.h"
#include "core/library/renumbering.h"
#include "core/model/unused_name.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

constexpr int collectionColumns = 8;

/// As Tiled draws the tiles of a set whose render size is the grid's.
Image scaledToGrid(const Image& pixels, PixelSize grid, bool keepsAspect) {
    const double across = double(grid.width) / pixels.width();
    const double down = double(grid.height) / pixels.height();
    const PixelSize size{keepsAspect && down < across ? std::max(1, int(pixels.width() * down)) : grid.width,
                         keepsAspect && across < down ? std::max(1, int(pixels.height() * across)) : grid.height};
    return pixels.scaled(size).copied(
        PixelRect::at({(size.width - grid.width) / 2, (size.height - grid.height) / 2}, grid));
}

PixelPos limitedOffset(PixelPos offset) {
    return PixelRect::spanning({-maxTileOffset, -maxTileOffset}, {maxTileOffset, maxTileOffset}).nearest(offset);
}

} // namespace

MapLibraries::MapLibraries(const Map& map, const Sources& sources, Project& project, const std::string& title,
                           Notes& notes)
    : m_map(map), m_project(project), m_notes(notes), m_pictures(map, sources),
      m_traits(map, project.attributes.edit(), notes), m_palette(add(project, Palette{.name = title})) {
    for (const Tileset& tileset : map.tilesets) {
        try {
            if (!map.isOurs || !tileset.properties.contains(key::backdrop))
                libraryOf({&tileset, 0});
        } catch (const FileError& error) {
            // If a layer uses it, cellOf() refuses the map.
            notes.add(Words::tr("a tileset that no layer uses cannot be read (%1)").with(error.what()));
        }
    }
}

MapLibraries::Layout MapLibraries::layoutOf(const Tileset& tileset) {
    if (tileset.failure)
        throw FileError(*tileset.failure);
    Layout layout{tileset.columns > 0 ? tileset.columns : collectionColumns,
                  tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1};
    if (tileset.sheet) {
        const PixelSize size = m_pictures[*tileset.sheet].image.size();
        const auto count = [&](int length, int tile) {
            return std::max(0, (length - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
        };
        const CellSize places{count(size.width, tileset.tileSize.width), count(size.height, tileset.tileSize.height)};
        layout = {std::max(1, places.width), places.area()};
    }
    Properties properties = tileset.properties;
    layout.count = takeNumber(properties, key::tileCount, layout.count, 0, layout.count);
    return layout;
}

/// Nothing for a gap in a collection.
std::optional<Image> MapLibraries::pixelsOf(const Tileset& tileset, int id, int columns, const Library& library) {
    const auto details = tileset.tiles.find(id);
    if (!tileset.sheet && (details == tileset.tiles.end() || !details->second.image))
        return {};
    const Picture& picture = m_pictures[tileset.sheet ? *tileset.sheet : *details->second.image];
    const PixelSize size = tileset.tileSize;
    PixelRect part = picture.image.bounds();
    if (tileset.sheet)
        part = PixelRect::at({tileset.margin + id % columns * (size.width + tileset.spacing),
                              tileset.margin + id / columns * (size.height + tileset.spacing)},
                             size);
    else if (details->second.part.intersects(part))
        part = part.intersected(details->second.part);

    Image pixels = picture.image.copied(part);
    if (library.isTrueColour() && !pixels.isTrueColour())
        pixels = inTrueColour(pixels, picture.colours, picture.transparent);
    if (!tileset.scalesToGrid || pixels.size() == m_map.grid)
        return pixels;
    m_notes.add(QT_TRANSLATE_NOOP("Words", "tiles that are drawn at the size of the grid are scaled to it"),
                tileset.name);
    return scaledToGrid(pixels, m_map.grid, tileset.keepsAspect);
}

/// `ids` are the first of its library's tiles, and the one after the last.
Tile MapLibraries::tileOf(const Tileset& tileset, int id, Image pixels, std::pair<int, int> ids) {
    Tile tile{std::move(pixels)};
    const auto found = tileset.tiles.find(id);
    if (found == tileset.tiles.end())
        return tile;
    const TileDetails& details = found->second;
    const auto isHere = [&](int other) { return other >= ids.first && other < ids.second; };
    m_traits.describe(tile, tileset, details);
    tile.weight = int(std::clamp<long>(std::lround(details.probability * defaultTileWeight), 0, 100'000));
    for (const AnimationFrame& frame : details.animation)
        if (isHere(frame.tile))
            tile.animation.push_back({frame.tile - ids.first, frame.milliseconds});
        else
            m_notes.add(QT_TRANSLATE_NOOP("Words", "frames that are not in their tile's library are left out"),
                        tileset.name);
    Properties properties = details.properties;
    if (const int leaves = takeNumber(properties, key::leaves, -1, 0, maxGid); isHere(leaves))
        tile.leaves = leaves - ids.first;
    return tile;
}

Library MapLibraries::makeLibrary(const Tileset& tileset, int part) {
    const Layout layout = layoutOf(tileset);
    const int first = part * layout.tilesInPart();
    const int end = std::min(layout.count, first + layout.tilesInPart());
    Library library{.name = tileset.name.empty() ? "Tiles" : tileset.name,
                    .palette = m_palette,
                    .columns = std::min(layout.columns, maxTiles),
                    .format = PixelFormat::TrueColour,
                    .offset = limitedOffset(tileset.offset)};

    Properties properties = tileset.properties;
    properties.erase(key::tileCount);
    properties.erase(key::signature);
    library.properties = fieldsOf(properties, m_map.isOurs, m_notes);

    // A level has one palette, so only the sheets that share the first one can keep their indices.
    if (const Picture* sheet = tileset.sheet && !tileset.scalesToGrid ? &m_pictures[*tileset.sheet] : nullptr;
        sheet && !sheet->image.isTrueColour() &&
        (!m_hasPalette || sheet->colours == m_project.palettes[m_palette].colours)) {
        m_hasPalette = true;
        m_project.palettes.edit(m_palette).colours = sheet->colours;
        library.format = PixelFormat::Indexed;
        library.transparent = sheet->transparent;
    }

    std::vector<int> gaps;
    for (int id = first; id < end; ++id) {
        std::optional<Image> pixels;
        try {
            pixels = pixelsOf(tileset, id, layout.columns, library);
        } catch (const FileError& error) {
            m_notes.add(QT_TRANSLATE_NOOP("Words", "unused tiles are blank because their pictures cannot be read"),
                        error.what());
        }
        if (!pixels)
            gaps.push_back(id - first);
        library.collection |= pixels && pixels->size() != PixelSize{m_project.tileSize, m_project.tileSize};
        library.tiles.push_back(tileOf(tileset, id, std::move(pixels).value_or(Image()), {first, end}));
    }
    const Shared<Image> blank = blankPixels(library, library.collection ? 1 : m_project.tileSize);
    for (const int gap : gaps)
        library.tiles[gap].pixels = blank;

    for (Terrain& terrain : terrainsOf(tileset, m_notes)) {
        std::erase_if(terrain.pieces,
                      [&](const TerrainPiece& piece) { return piece.tile < first || piece.tile >= end; });
        for (TerrainPiece& piece : terrain.pieces)
            piece.tile -= first;
        if (!terrain.pieces.empty())
            library.terrains.push_back(std::move(terrain));
    }
    if (layout.count > layout.tilesInPart())
        m_notes.add(Words::tr("a library holds %1 tiles, so of a larger tileset each further part that is used gets "
                              "its own")
                        .with(maxTiles),
                    tileset.name);
    return library;
}

LibraryId MapLibraries::libraryOf(Part part) {
    if (const auto known = m_libraries.find(part); known != m_libraries.end())
        return known->second;
    Library library = part.variant == Variant() ? makeLibrary(*part.tileset, part.number)
                                                : m_project.libraries[libraryOf({part.tileset, part.number})];
    library.offset = limitedOffset(library.offset + PixelPos{part.variant.shiftX, part.variant.shiftY});
    for (Tile& tile : library.tiles)
        tile.attributes |= part.variant.solid ? solidSides : 0;
    library.name = unusedName(m_project.libraries, library.name + (part.variant.solid ? " (solid)" : ""));
    const LibraryId id = m_libraries[part] = add(m_project, std::move(library));
    requireArtWithinLimits(m_map.file, m_project);
    return id;
}

LibraryCell MapLibraries::cellOf(Gid gid, Flips flips, Variant variant) {
    const Tileset* tileset = m_map.tilesetOf(gid);
    if (!tileset)
        return {};
    const int id = gid - tileset->first;
    const Layout layout = layoutOf(*tileset);
    const TileDetails* details = m_map.detailsOf(gid);
    if (id >= layout.count || (!tileset->sheet && !(details && details->image)))
        return {};
    // Throws if it cannot be read.
    m_pictures[tileset->sheet ? *tileset->sheet : *details->image];
    const LibraryId library = libraryOf({tileset, id / layout.tilesInPart(), variant});
    m_used.insert(library);
    return {library, Cell(id % layout.tilesInPart(), flips)};
}

LibraryId MapLibraries::libraryOf(const ImageSource& image, PixelPos offset) {
    const Picture& picture = m_pictures[image];
    LibraryId& id = m_images[&picture];
    if (!id) {
        const std::string file = image.path.substr(image.path.find_last_of("/\\") + 1);
        const std::string name = file.empty() ? "Image" : file.substr(0, file.find_last_of('.'));
        id = add(m_project, Library{.name = unusedName(m_project.libraries, name), .palette = m_palette, .columns = 1});
        addPictures(m_project, id, m_palette,
                    std::array{Sheet{name, picture.image, picture.colours, picture.transparent}});
        m_project.libraries.edit(id).offset = offset;
    }
    return id;
}

LibraryId MapLibraries::libraryNear(Gid gid) {
    const auto named = m_libraries.find({m_map.tilesetOf(gid), 0});
    if (m_project.libraries.empty())
        add(m_project, Library{.name = "Tiles", .palette = m_palette, .transparent = 0});
    return *m_used.insert(named != m_libraries.end() ? named->second : m_project.libraries[0].id).first;
}

std::optional<std::uint8_t> MapLibraries::finishPalette(std::optional<std::uint8_t> stated) {
    Colours colours = m_project.palettes[m_palette].colours;
    const IndexSet used = indicesInUse(m_project);
    int spare = paletteSize;
    while (!used[spare - 1] && colours[spare - 1] == Rgb())
        --spare;

    std::optional<std::uint8_t> backdrop;
    if (const std::optional<Rgb> wanted = m_map.background) {
        int index = int(std::ranges::find(colours, *wanted) - colours.begin());
        if (stated && (!m_hasPalette || colours[*stated] == *wanted))
            index = *stated;
        for (int entry = 1; entry < paletteSize && index == paletteSize; ++entry)
            index = used[entry] ? index : entry;
        if (index == paletteSize) {
            // The sheets use every entry, so they give up their indices rather than lose a colour.
            for (const LibraryId id : m_project.libraries.ids())
                makeTrueColour(m_project, id, m_palette);
            index = 0;
        }
        colours[index] = *wanted;
        backdrop = index;
        spare = std::max(spare, index + 1);
    }
    m_project.palettes.edit(m_palette).colours =
        m_map.isOurs && m_hasPalette ? colours : withAssortedColours(colours, spare);
    return backdrop;
}

void MapLibraries::removeReplacedLibraries() {
    for (const auto& [part, id] : m_libraries)
        if (const LibraryId original = m_libraries.at({part.tileset, part.number});
            original != id && !m_used.contains(original))
            m_project.libraries.remove(original);
}

} // namespace scrollwork::tmx
