#pragma once

#include "core/colours/colour_fitting.h"

namespace scrollwork {

/// A picture of tiles, or of a level, as a file gives it.
struct Sheet {
    std::string name;
    Image image;
    Colours colours;
    std::optional<std::uint8_t> transparent;
};

/// Where the tiles lie on a sheet, in pixels.
struct SheetGrid {
    int tileSize = 16;
    int margin = 0;
    int spacing = 0;

    /// A partial tile at the edge counts only if there is no margin or spacing. Otherwise it is taken as margin.
    CellSize placesOn(PixelSize sheet) const;
    PixelRect pixelsAt(CellPos place) const;
};

/// The sheet without its margin and spacing.
Sheet packed(const Sheet& sheet, SheetGrid grid);
/// Makes `key` transparent, in addition to any transparent index that the sheet has.
Sheet keyed(Sheet sheet, Pixel key);

/// A true-colour sheet is reduced to a palette.
Sheet indexed(Sheet sheet);

enum class ColourFit : std::uint8_t {
    FreeEntries, ///< Missing colours go into unused entries while there are any.
    Nearest,     ///< The palette stays as it is.
    OwnPalette,  ///< The sheet's palette replaces it, and the sheet keeps its indices.
    TrueColour,  ///< A new library is in true colour. One that exists is converted.
};

/// Gives an opaque library a transparent index that none of its tiles draws, if there is one.
void allowTransparency(Library& library, std::uint8_t preferred);

struct FittedSheet {
    Image image;
    IndexSet entries;           ///< The palette entries that it uses.
    int approximateColours = 0; ///< How many of the sheet's colours have no exact entry.
    bool reduced = false;       ///< It had partial alpha, or more colours than a palette.
};

/// Remaps the sheet's pixels to `palette`, leaving its `taken` entries unchanged. An opaque library gets a transparent
/// index if the sheet needs one. A true-colour library takes the pixels as they are.
FittedSheet fitSheet(Project& project, LibraryId id, PaletteId palette, const Sheet& sheet, ColourFit fit,
                     IndexSet taken);

/// Makes the sheet at least this wide, with every tile at its place. Throws std::length_error past maxTiles.
void widenSheet(Project& project, LibraryId id, int columns);
/// Makes sure that the library has the tile, adding blank ones. Throws std::length_error past maxTiles.
Tile& ensureTile(Library& library, int tile, int tileSize);

enum class ImportPlace : std::uint8_t {
    NewLibrary,
    AfterTheTiles,
    OverTheArt, ///< Place by place. Attributes, animations and the tiles beyond the sheet stay.
};

struct TileImport {
    ImportPlace place = ImportPlace::NewLibrary;
    LibraryId library; ///< Unless it is a new one.
    PaletteId palette;
    ColourFit fit = ColourFit::FreeEntries;
};

struct ImportedTiles {
    LibraryId library;
    Grid tiles; ///< Arranged as on the sheet.
    int approximateColours = 0;
    bool reduced = false;
};

/// The sheet must be packed. Throws std::length_error, with a sentence for the user, if the library has no room.
ImportedTiles importSheet(Project& project, const Sheet& sheet, const TileImport& import);

} // namespace scrollwork
