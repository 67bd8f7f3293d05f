#pragma once

#include "core/formats/tmx/picture_store.h"
#include "core/formats/tmx/tile_traits.h"

namespace scrollwork::tmx {

/// What a layer needs of a tileset's tiles beyond what they are. Each such variant is a library of its own.
struct Variant {
    bool solid = false; ///< Because of the layer's name.
    int shiftX = 0;     ///< Because the map's grid is not the level's.
    int shiftY = 0;

    auto operator<=>(const Variant&) const = default;
};

/// Makes a project's libraries from a map's tilesets, with the same tile numbers and pixels.
class MapLibraries {
public:
    /// Adds the project's palette, and a library for each tileset that can be read.
    MapLibraries(const Map& map, const Sources& sources, Project& project, const std::string& title, Notes& notes);

    /// An empty cell for a number that no tile has. Throws FileError if the tile's picture cannot be read.
    LibraryCell cellOf(Gid gid, Flips flips = {}, Variant variant = {});
    /// A library with that one picture. Throws FileError.
    LibraryId libraryOf(const ImageSource& image, PixelPos offset);
    /// For a layer with no tiles: the library with `gid`, or else any.
    LibraryId libraryNear(Gid gid);

    /// The palette's entry for the map's background colour, if it has one. `stated` is preferred.
    std::optional<std::uint8_t> finishPalette(std::optional<std::uint8_t> stated);
    /// Removes the libraries of which only variants are used.
    void removeReplacedLibraries();

private:
    /// A tileset with too many tiles for a library has several parts.
    struct Part {
        const Tileset* tileset;
        int number;
        Variant variant;

        auto operator<=>(const Part&) const = default;
    };
    struct Layout {
        int columns = 1;
        int count = 0;

        int tilesInPart() const { return columns > maxTiles ? maxTiles : maxTiles / columns * columns; }
    };

    Layout layoutOf(const Tileset& tileset);
    std::optional<Image> pixelsOf(const Tileset& tileset, int id, int columns, const Library& library);
    Tile tileOf(const Tileset& tileset, int id, Image pixels, std::pair<int, int> ids);
    Library makeLibrary(const Tileset& tileset, int part);
    LibraryId libraryOf(Part part);

    const Map& m_map;
    Project& m_project;
    Notes& m_notes;
    PictureStore m_pictures;
    TileTraits m_traits;
    PaletteId m_palette;
    bool m_hasPalette = false; ///< An indexed sheet has given it its colours.
    std::map<Part, LibraryId> m_libraries;
    std::set<LibraryId> m_used;
    std::map<const Picture*, LibraryId> m_images;
};

} // namespace scrollwork::tmx
