#include "core/formats/project/sheets.h"

#include "core/colours/shared_colours.h"
#include "core/formats/file_error.h"
#include "core/formats/png.h"
#include "core/formats/project/sheet_colours.h"
#include "core/library/renumbering.h"
#include "core/library/sheet_import.h"
#include "core/text/words.h"

#include <stdexcept>

namespace scrollwork {
namespace {

constexpr int spriteSheetWidth = 512;

const Colours& sheetColours(const Project& project, PaletteId id) {
    return project.palettes[sheetPalette(project, id)].colours;
}

Bytes encodeSheet(Image image, const Colours& colours, std::optional<std::uint8_t> transparent,
                  const std::string& name) {
    if (image.bounds().empty())
        image = Image({1, 1}, transparent.value_or(0));
    requirePictureSize(Words::tr("The sheet of \"%1\"").with(name), image.size());
    return encodePng({std::move(image), colours, transparent});
}

/// The sheet's new colours go to every palette that its art is seen in.
template <class Art>
SheetIndices readSheet(const NamedBuffer& file, Project& project, const Art& art,
                       std::optional<std::uint8_t> transparent, std::vector<Problem>& notes) {
    const PaletteId palette = sheetPalette(project, art.palette);
    const Colours before = project.palettes[palette].colours;
    SheetIndices sheet = indicesOfSheet(decodePicture(file), file.name, project, palette, transparent, notes);
    const Colours& after = project.palettes[palette].colours;
    // Which palettes those are takes a look at every level.
    if (after != before)
        shareEntries(project, palettesShowing(project, art), after, differingEntries(before, after));
    return sheet;
}

/// Takes `fresh`, but pixels that look as they did keep their index, and art that is unchanged stays shared.
void repaint(Shared<Image>& pixels, Image fresh, bool byColour, const Colours& colours,
             std::optional<std::uint8_t> transparent) {
    if (byColour && pixels->size() == fresh.size())
        std::ranges::transform(fresh.pixels(), pixels->pixels(), fresh.pixels().begin(),
                               [&](std::uint8_t now, std::uint8_t was) {
                                   const bool shows = (now == transparent) == (was == transparent);
                                   return shows && colours[now] == colours[was] ? was : now;
                               });
    if (fresh != *pixels)
        pixels = std::move(fresh);
}

} // namespace

Bytes encodeTileSheet(const Project& project, const Library& library) {
    return encodeSheet(sheetOf(library, project.tileSize), sheetColours(project, library.palette), library.transparent,
                       library.name);
}

Bytes encodeSpriteSheet(const Project& project, const SpriteList& list, std::vector<PixelRect>& rects) {
    PixelRect covered;
    PixelPos next;
    for (const SpriteFrame& frame : list.frames) {
        if (next.x + frame.pixels->width() > spriteSheetWidth)
            next = {0, covered.bottom()};
        rects.push_back(PixelRect::at(next, frame.pixels->size()));
        covered = covered.united(rects.back());
        next.x = rects.back().right();
    }
    Image sheet({covered.right(), covered.bottom()});
    for (std::size_t index = 0; index < rects.size(); ++index)
        sheet.overwrite(rects[index].corner(), *list.frames[index].pixels, list.frames[index].pixels->bounds());
    return encodeSheet(std::move(sheet), sheetColours(project, list.palette), 0, list.name);
}

void decodeTileSheet(const NamedBuffer& file, Project& project, LibraryId id, std::vector<Problem>& notes) {
    const int tileSize = project.tileSize;
    const Library old = project.libraries[id];
    requirePictureSize(file.name, pixelsOf({0, 0, old.columns, std::max(1, old.sheetSize().height)}, tileSize).size());
    const PaletteId palette = sheetPalette(project, old.palette);
    project.libraries.edit(id).tiles.clear();
    const SheetIndices sheet = readSheet(file, project, old, old.transparent, notes);
    project.libraries.edit(id).tiles = old.tiles;

    const Image blank = blankPixels(old, tileSize);
    const auto pixelsAt = [&](CellPos place) {
        return sheet.image.copied(pixelsOf(CellRect::at(place), tileSize), old.transparent.value_or(0));
    };
    const CellRect places = cellsUnder(sheet.image.bounds(), tileSize);
    int columns = old.columns;
    std::optional<CellPos> lastNew;
    forEachPoint(places, [&](CellPos place) {
        if ((place.x >= old.columns || old.tileAt(place) >= old.tileCount()) && pixelsAt(place) != blank) {
            columns = std::max(columns, place.x + 1);
            lastNew = place;
        }
    });
    try {
        widenSheet(project, id, columns);
        if (lastNew)
            ensureTile(project.libraries.edit(id), project.libraries[id].tileAt(*lastNew), tileSize);
    } catch (const std::length_error&) {
        throw FileError(file.name, Words::tr("the sheet has more than %1 tiles").with(maxTiles));
    }

    Library& library = project.libraries.edit(id);
    int lost = 0;
    for (int tile = 0; tile < library.tileCount(); ++tile) {
        Shared<Image>& pixels = library.tiles[tile].pixels;
        lost += !places.contains(library.placeOf(tile)) && *pixels != blank;
        repaint(pixels, pixelsAt(library.placeOf(tile)), sheet.byColour, project.palettes[palette].colours,
                old.transparent);
    }
    if (lost > 0)
        notes.push_back({Severity::Warning,
                         Words::tr("%1 has shrunk, which leaves %n tile(s) blank.", nullptr, lost).with(file.name),
                         {.library = id}});
    if (columns > old.columns)
        notes.push_back(
            {Severity::Warning,
             Words::tr(
                 "%1 has grown to %2 columns. Every tile keeps its place, and the levels follow their new numbers.")
                 .with(file.name, columns),
             {.library = id}});
}

void decodeSpriteSheet(const NamedBuffer& file, Project& project, SpriteListId id, const std::vector<PixelRect>& rects,
                       std::vector<Problem>& notes) {
    const PaletteId palette = sheetPalette(project, project.spriteLists[id].palette);
    std::vector<SpriteFrame> frames = std::exchange(project.spriteLists.edit(id).frames, {});
    const SheetIndices sheet = readSheet(file, project, project.spriteLists[id], 0, notes);
    std::int64_t pixels = 0;
    for (std::size_t index = 0; index < rects.size(); ++index) {
        const PixelRect rect = rects[index];
        if (rect.width < 0 || rect.height < 0 || (!rect.empty() && rect.intersected(sheet.image.bounds()) != rect))
            throw FileError(
                file.name,
                Words::tr("frame %1 reaches outside the sheet, which is %2").with(index, sheet.image.size()));
        if ((pixels += rect.size().area()) > maxPicturePixels)
            throw FileError(file.name, Words::tr("the frames have more than %1 pixels").with(maxPicturePixels));
        repaint(frames[index].pixels, sheet.image.copied(rect), sheet.byColour, project.palettes[palette].colours, 0);
    }
    project.spriteLists.edit(id).frames = std::move(frames);
}

} // namespace scrollwork
