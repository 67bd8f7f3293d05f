#include "core/library/sheet_import.h"

#include "core/colours/colour_reduction.h"
#include "core/colours/shared_colours.h"
#include "core/library/library_edits.h"
#include "core/library/library_format.h"
#include "core/model/unused_name.h"
#include "core/text/words.h"

#include <stdexcept>

namespace scrollwork {
namespace {

[[noreturn]] void refuseMoreTiles() {
    throw std::length_error(Words::tr("A library has room for %1 tiles, and this needs more.").with(maxTiles));
}

std::vector<CellPos> placesOf(CellSize size) {
    std::vector<CellPos> places;
    forEachPoint(CellRect::at({}, size), [&](CellPos place) { places.push_back(place); });
    return places;
}

/// Makes the tiles that the sheet will fill, by rows.
std::vector<int> prepareTiles(Project& project, LibraryId id, CellSize size, ImportPlace where) {
    if (where == ImportPlace::AfterTheTiles) {
        std::optional<TileAllocation> allocation = allocateTiles(project, id, placesOf(size));
        if (!allocation)
            refuseMoreTiles();
        renumber(project, id, allocation->order);
        return std::move(allocation->tiles);
    }
    widenSheet(project, id, size.width);
    Library& library = project.libraries.edit(id);
    std::vector<int> tiles;
    for (const CellPos place : placesOf(size)) {
        tiles.push_back(library.tileAt(place));
        ensureTile(library, tiles.back(), project.tileSize).pixels = Image();
    }
    return tiles;
}

} // namespace

CellSize SheetGrid::placesOn(PixelSize sheet) const {
    const auto along = [this](int length) {
        return margin + spacing == 0 ? ceilDiv(length, tileSize)
                                     : std::max(0, (length - margin + spacing) / (tileSize + spacing));
    };
    return {along(sheet.width), along(sheet.height)};
}

PixelRect SheetGrid::pixelsAt(CellPos place) const {
    return PixelRect::at(cornerOf(place, tileSize + spacing) + PixelPos{margin, margin}, {tileSize, tileSize});
}

Sheet packed(const Sheet& sheet, SheetGrid grid) {
    if (grid.margin + grid.spacing == 0)
        return sheet;
    const CellRect places = CellRect::at({}, grid.placesOn(sheet.image.size()));
    Image image(pixelsOf(places, grid.tileSize).size(), sheet.image.format());
    forEachPoint(places, [&](CellPos place) {
        image.overwrite(cornerOf(place, grid.tileSize), sheet.image, grid.pixelsAt(place));
    });
    return {sheet.name, std::move(image), sheet.colours, sheet.transparent};
}

Sheet keyed(Sheet sheet, Pixel key) {
    if (!sheet.image.isTrueColour())
        sheet.transparent = sheet.transparent.value_or(key);
    sheet.image.replace(key, sheet.transparent.value_or(0));
    return sheet;
}

Sheet indexed(Sheet sheet) {
    if (!sheet.image.isTrueColour())
        return sheet;
    ReducedImage reduced = reducedToPalette(sheet.image);
    return {std::move(sheet.name), std::move(reduced.image), reduced.colours, reduced.transparent};
}

void allowTransparency(Library& library, std::uint8_t preferred) {
    if (library.clearPixel())
        return;
    const IndexSet drawn = indicesIn(library);
    for (int step = 0; step < paletteSize && !library.transparent; ++step)
        if (const auto index = std::uint8_t(preferred + step); !drawn[index])
            library.transparent = index;
}

FittedSheet fitSheet(Project& project, LibraryId id, PaletteId palette, const Sheet& sheet, ColourFit fit,
                     IndexSet taken) {
    if (fit == ColourFit::TrueColour)
        makeTrueColour(project, id, palette);
    if (project.libraries[id].isTrueColour())
        return {inTrueColour(sheet.image, sheet.colours, sheet.transparent)};
    if (sheet.image.isTrueColour()) {
        FittedSheet fitted = fitSheet(project, id, palette, indexed(sheet), fit, taken);
        fitted.reduced = !fitsPalette(sheet.image);
        return fitted;
    }

    if (sheet.transparent)
        allowTransparency(project.libraries.edit(id), *sheet.transparent);
    const std::optional<std::uint8_t> transparent = project.libraries[id].transparent;
    const bool seeThrough = sheet.transparent && transparent;
    IndexSet wanted = indicesIn(sheet.image);
    if (seeThrough)
        wanted.reset(*sheet.transparent);

    Colours& colours = project.palettes.edit(palette).colours;
    if (fit == ColourFit::OwnPalette)
        colours = sheet.colours;
    IndexMap map = allocateColours(colours, project.target, fit == ColourFit::Nearest ? IndexSet().set() : taken,
                                   sheet.colours, wanted, transparent);
    const Colours shown = shownOn(project.target, colours);
    const Colours meant = atDepthOf(project.target, sheet.colours);
    FittedSheet fitted;
    for (int index = 0; index < paletteSize; ++index)
        if (wanted[index]) {
            fitted.entries.set(map[index]);
            fitted.approximateColours += shown[map[index]] != meant[index];
        }
    shareEntries(project, palettesShowing(project, project.libraries[id]), colours, fitted.entries & ~taken);
    if (seeThrough)
        map[*sheet.transparent] = *transparent;
    fitted.image = remapped(sheet.image, map);
    return fitted;
}

void widenSheet(Project& project, LibraryId id, int columns) {
    const Library& library = project.libraries[id];
    if (columns <= library.columns)
        return;
    const std::optional<Renumbering> order = resizingSheet(library, {columns, library.sheetSize().height});
    if (!order)
        refuseMoreTiles();
    renumber(project, id, *order);
}

Tile& ensureTile(Library& library, int tile, int tileSize) {
    if (tile >= maxTiles)
        refuseMoreTiles();
    while (library.tileCount() <= tile)
        library.tiles.push_back({blankPixels(library, tileSize)});
    return library.tiles[tile];
}

ImportedTiles importSheet(Project& project, const Sheet& sheet, const TileImport& import) {
    const int tileSize = project.tileSize;
    const CellSize size = cellsUnder(sheet.image.bounds(), tileSize).size();
    if (size.area() > maxTiles)
        refuseMoreTiles();
    const LibraryId id = import.place != ImportPlace::NewLibrary
                             ? import.library
                             : addWithUid(project, Library{.name = unusedName(project.libraries, sheet.name),
                                                           .palette = import.palette,
                                                           .columns = std::max(1, size.width)});
    // Blanks the art that will be replaced first, so that its colours count as free.
    const std::vector<int> tiles = prepareTiles(project, id, size, import.place);
    const FittedSheet fitted = fitSheet(project, id, import.palette, sheet, import.fit, indicesInUse(project));

    Library& library = project.libraries.edit(id);
    const std::vector<Tile> art = cutTiles(fitted.image, tileSize, library.transparent.value_or(0));
    ImportedTiles imported{id, Grid(size), fitted.approximateColours, fitted.reduced};
    for (int index = 0; index < size.area(); ++index) {
        library.tiles[tiles[index]].pixels = art[index].pixels;
        imported.tiles.set({index % size.width, index / size.width}, Cell(tiles[index]));
    }
    return imported;
}

} // namespace scrollwork
