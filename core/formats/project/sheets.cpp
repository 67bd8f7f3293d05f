#include "core/formats/project/sheets.h"

#include "core/colours/shared_colours.h"
#include "core/formats/file_error.h"
#include "core/formats/png.h"
#include "core/formats/project/sheet_colours.h"
#include "core/library/renumbering.h"
#include "core/library/sheet_import.h"
#include "core/model/true_colour.h"
#include "core/text/words.h"

#include <stdexcept>

namespace scrollwork {
namespace {

constexpr int spriteSheetWidth = 512;

void requireSheetSize(const std::string& name, PixelSize size) {
    if (size != PixelSize())
        requirePictureSize(Words::tr("The sheet of \"%1\"").with(name), size);
}

/// A true-colour sheet needs no hints.
IndexHints hintsFor(const Image& sheet, const std::vector<PixelRect>& pictures, const Colours& colours,
                    std::optional<std::uint8_t> transparent) {
    return sheet.isTrueColour() ? IndexHints() : indexHintsOf(sheet, pictures, colours, transparent);
}

Bytes encodeSheet(Image image, const std::vector<PixelRect>& pictures, const Colours& colours,
                  std::optional<std::uint8_t> transparent, const std::string& name, Listing& listing) {
    listing.indexHints = hintsFor(image, pictures, colours, transparent);
    if (image.bounds().empty())
        image = Image({1, 1}, image.format(), transparent.value_or(0));
    requireSheetSize(name, image.size());
    return encodePng({std::move(image), coloursOnSheet(colours, transparent), transparent});
}

/// Whether a pixel has a colour with several indices, which are not all alike in some other palette that shows the art.
template <class Art>
bool hasAmbiguousColours(const Image& sheet, const Project& project, const Art& art,
                         const std::array<std::uint8_t, paletteSize>& lowest) {
    const IndexSet used = indicesIn(sheet);
    for (const PaletteId palette : palettesShowing(project, art))
        for (int index = 0; index < paletteSize; ++index)
            if (const Colours& colours = project.palettes[palette].colours;
                used[lowest[index]] && colours[index] != colours[lowest[index]])
                return true;
    return false;
}

/// The sheet's new colours go to every palette that its art is seen in.
template <class Art>
Image readSheet(const NamedBuffer& file, Project& project, const Art& art, const std::vector<PixelRect>& pictures,
                Listing& listing, std::optional<std::uint8_t> transparent, std::vector<Problem>& notes) {
    const IndexHints& hints = listing.indexHints;
    const PaletteId palette = sheetPalette(project, art.palette).id;
    const Colours before = project.palettes[palette].colours;
    Picture picture = decodePicture(file);
    listing.repeatsTransparentColour = picture.source == ColourSource::Indexed && transparent &&
                                       picture.colours == before && before != coloursOnSheet(before, transparent);
    // An optimiser may drop a repeated colour from the end of the palette, which moves no other index.
    const IndexSet drawn = indicesIn(picture.image);
    bool droppedRepeat = false;
    for (std::size_t at = 1; at < hints.size(); at += 2)
        if (const auto hinted = std::uint8_t(hints[at]); !drawn[hinted])
            droppedRepeat |= picture.colours[hinted] != before[hinted];
    SheetIndices sheet = indicesOfSheet(std::move(picture), file.name, project, palette, transparent, notes);
    sheet.byColour |= droppedRepeat;
    const Colours& after = project.palettes[palette].colours;
    if (sheet.byColour)
        applyIndexHints(hints, sheet.image, pictures, after, transparent);
    if (sheet.byColour && hints.empty() &&
        hasAmbiguousColours(sheet.image, project, art, lowestEqualIndices(after, transparent)))
        notes.push_back({Severity::Warning,
                         Words::tr("%1 has lost its indices, and its palette has some colours twice. Levels with "
                                   "another palette may look different.")
                             .with(file.name)});
    // Finding those palettes means looking at every level.
    if (after != before)
        shareEntries(project, palettesShowing(project, art), after, differingEntries(before, after));
    return std::move(sheet.image);
}

Image readTileSheet(const NamedBuffer& file, Project& project, const Library& library,
                    const std::vector<PixelRect>& tiles, Listing& listing, std::vector<Problem>& notes) {
    if (library.isTrueColour()) {
        const Picture picture = decodePicture(file, TrueColours::Keep);
        return inTrueColour(picture.image, picture.colours, picture.transparent);
    }
    // The old art's palette entries are free for the new.
    project.libraries.edit(library.id).tiles.clear();
    Image sheet = readSheet(file, project, library, tiles, listing, library.transparent, notes);
    project.libraries.edit(library.id).tiles = library.tiles;
    return sheet;
}

/// Art that is unchanged stays shared.
void repaint(Shared<Image>& pixels, Image fresh) {
    if (fresh != *pixels)
        pixels = std::move(fresh);
}

void requireFewPixels(const NamedBuffer& file, const std::vector<PixelRect>& rects) {
    std::int64_t pixels = 0;
    for (const PixelRect rect : rects)
        if ((pixels += std::abs(std::int64_t(rect.width) * rect.height)) > maxPicturePixels)
            throw FileError(file.name, Words::tr("the frames have more than %1 pixels").with(maxPicturePixels));
}

void decodeCollection(const NamedBuffer& file, Project& project, const Library& old, Listing& listing,
                      std::vector<Problem>& notes) {
    requireFewPixels(file, listing.rects);
    const Image sheet = readTileSheet(file, project, old, listing.rects, listing, notes);
    Library& library = project.libraries.edit(old.id);
    for (int tile = 0; tile < std::min<int>(library.tileCount(), std::ssize(listing.rects)); ++tile) {
        const PixelRect rect = listing.rects[tile];
        if (rect.intersected(sheet.bounds()) != rect)
            throw FileError(file.name,
                            Words::tr("tile %1 reaches outside the sheet, which is %2").with(tile, sheet.size()));
        repaint(library.tiles[tile].pixels, sheet.copied(rect));
    }
    listing.indexHints = hintsFor(sheet, listing.rects, sheetPalette(project, old.palette).colours, old.transparent);
}

} // namespace

Bytes encodeTileSheet(const Project& project, const Library& library, Listing& listing) {
    const std::vector<PixelRect> rects = tileRects(library, project.tileSize);
    listing.rects = library.collection ? rects : std::vector<PixelRect>();
    requireSheetSize(library.name, library.tiles.empty() ? PixelSize() : sheetPixels(library, project.tileSize));
    return encodeSheet(sheetOf(library, project.tileSize), rects, sheetPalette(project, library.palette).colours,
                       library.transparent, library.name, listing);
}

Bytes encodeSpriteSheet(const Project& project, const SpriteList& list, Listing& listing) {
    std::vector<PixelRect>& rects = listing.rects = {};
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
    return encodeSheet(std::move(sheet), rects, sheetPalette(project, list.palette).colours, 0, list.name, listing);
}

void decodeTileSheet(const NamedBuffer& file, Project& project, LibraryId id, Listing& listing,
                     std::vector<Problem>& notes) {
    const int tileSize = project.tileSize;
    const Library old = project.libraries[id];
    if (old.collection)
        return decodeCollection(file, project, old, listing, notes);
    requirePictureSize(file.name, pixelsOf({0, 0, old.columns, std::max(1, old.sheetSize().height)}, tileSize).size());
    const Image sheet = readTileSheet(file, project, old, tileRects(old, tileSize), listing, notes);

    const auto pixelsAt = [&](CellPos place) {
        return sheet.copied(pixelsOf(CellRect::at(place), tileSize), old.transparent.value_or(0));
    };
    const CellRect places = cellsUnder(sheet.bounds(), tileSize);
    int columns = old.columns;
    std::optional<CellPos> lastNew;
    forEachPoint(places, [&](CellPos place) {
        if ((place.x >= old.columns || old.tileAt(place) >= old.tileCount()) && !isBlank(pixelsAt(place), old)) {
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
        // A tile has no pixels while its project is being opened.
        lost += !places.contains(library.placeOf(tile)) && (pixels->bounds().empty() || !isBlank(*pixels, old));
        repaint(pixels, pixelsAt(library.placeOf(tile)));
    }
    listing.indexHints =
        hintsFor(sheet, tileRects(library, tileSize), sheetPalette(project, old.palette).colours, old.transparent);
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

void decodeSpriteSheet(const NamedBuffer& file, Project& project, SpriteListId id, Listing& listing,
                       std::vector<Problem>& notes) {
    const std::vector<PixelRect>& rects = listing.rects;
    requireFewPixels(file, rects);
    std::vector<SpriteFrame> frames = std::exchange(project.spriteLists.edit(id).frames, {});
    const Image sheet = readSheet(file, project, project.spriteLists[id], rects, listing, 0, notes);
    for (std::size_t index = 0; index < rects.size(); ++index) {
        const PixelRect rect = rects[index];
        if (rect.width < 0 || rect.height < 0 || (!rect.empty() && rect.intersected(sheet.bounds()) != rect))
            throw FileError(file.name,
                            Words::tr("frame %1 reaches outside the sheet, which is %2").with(index, sheet.size()));
        repaint(frames[index].pixels, sheet.copied(rect));
    }
    project.spriteLists.edit(id).frames = std::move(frames);
    listing.indexHints = indexHintsOf(sheet, rects, sheetPalette(project, project.spriteLists[id].palette).colours, 0);
}

} // namespace scrollwork
