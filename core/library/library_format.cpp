#include "core/library/library_format.h"

#include "core/colours/colour_reduction.h"

namespace scrollwork {

void makeTrueColour(Project& project, LibraryId id, PaletteId palette) {
    if (project.libraries[id].isTrueColour())
        return;
    const Colours colours = shownOn(project.target, project.palettes[palette].colours);
    Library& library = project.libraries.edit(id);
    for (Tile& tile : library.tiles)
        tile.pixels = inTrueColour(*tile.pixels, colours, library.transparent);
    library.format = PixelFormat::TrueColour;
    library.transparent.reset();
}

bool makeIndexed(Project& project, LibraryId id, PaletteId palette) {
    const Library old = project.libraries[id];
    if (!old.isTrueColour())
        return true;
    const Sheet sheet{.image = sheetOf(old, project.tileSize)};
    Library& emptied = project.libraries.edit(id);
    emptied.format = PixelFormat::Indexed;
    emptied.transparent = 0;
    emptied.palette = palette;
    const FittedSheet fitted = fitSheet(project, id, palette, sheet, ColourFit::FreeEntries, indicesInUse(project));

    const std::vector<PixelRect> rects = tileRects(old, project.tileSize);
    Library& library = project.libraries.edit(id);
    for (int tile = 0; tile < library.tileCount(); ++tile)
        library.tiles[tile].pixels = fitted.image.copied(rects[tile]);
    return fitted.approximateColours == 0 && fitsPalette(sheet.image);
}

int addPictures(Project& project, LibraryId id, PaletteId palette, std::span<const Sheet> pictures) {
    makeTrueColour(project, id, palette);
    Library& library = project.libraries.edit(id);
    library.collection = true;
    const int first = library.tileCount();
    for (const Sheet& picture : pictures)
        ensureTile(library, library.tileCount(), project.tileSize).pixels =
            inTrueColour(picture.image, picture.colours, picture.transparent);
    return first;
}

} // namespace scrollwork
