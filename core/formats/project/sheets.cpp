#include "core/formats/project/sheets.h"

#include "core/formats/file_error.h"
#include "core/formats/png.h"
#include "core/formats/wording.h"

#include <numeric>

namespace scrollwork {
namespace {

constexpr int spriteSheetWidth = 512;

const Colours& sheetColours(const Project& project, PaletteId id) {
    const Palette* palette = project.palettes.find(id);
    return (palette ? *palette : project.palettes[0]).colours;
}

Bytes encodeSheet(Image image, const Colours& colours, std::optional<std::uint8_t> transparent,
                  const std::string& name) {
    if (image.bounds().empty())
        image = Image({1, 1}, transparent.value_or(0));
    requirePictureSize("The sheet of " + inQuotes(name), image.size());
    return encodePng({std::move(image), colours, transparent});
}

/// An indexed sheet keeps its indices, unless a program has merely reordered its palette. A true-colour one is matched.
Image indicesOfSheet(const NamedBuffer& file, const Colours& colours, std::optional<std::uint8_t> transparent,
                     std::vector<Problem>& notes) {
    Picture picture = decodePicture(file);
    std::array<bool, paletteSize> used{};
    for (const std::uint8_t index : picture.image.pixels())
        used[index] = true;

    Colours opaque = colours;
    if (transparent)
        opaque[*transparent] = colours[std::uint8_t(*transparent + 1)];
    std::array<std::uint8_t, paletteSize> matched{};
    std::iota(matched.begin(), matched.end(), 0);
    int strangers = 0;
    for (int index = 0; index < paletteSize; ++index) {
        const Rgb colour = picture.colours[index];
        if (transparent && index == picture.transparent) {
            matched[index] = *transparent;
        } else if (used[index] && (picture.source != ColourSource::Indexed || colour != colours[index])) {
            const std::uint8_t nearest = nearestIndex(picture.transparent ? opaque : colours, colour);
            matched[index] = picture.transparent && nearest == transparent ? nearest + 1 : nearest;
            strangers += colours[matched[index]] != colour;
        }
    }

    const bool keepsIndices = picture.source == ColourSource::Indexed && strangers > 0;
    if (strangers > 0)
        notes.push_back({Severity::Warning,
                         phrase(file.name, " has ", counted(strangers, "colour"), " that the project's palette lacks. ",
                                keepsIndices ? "Its pixels keep their indices." : "The nearest ones stand in.")});
    if (!keepsIndices)
        for (std::uint8_t& index : picture.image.pixels())
            index = matched[index];
    return std::move(picture.image);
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

void decodeTileSheet(const NamedBuffer& file, const Project& project, Library& library, std::vector<Problem>& notes) {
    requirePictureSize(
        file.name, pixelsOf({0, 0, library.columns, std::max(1, library.sheetSize().height)}, project.tileSize).size());
    const Image sheet = indicesOfSheet(file, sheetColours(project, library.palette), library.transparent, notes);
    const Image blank({project.tileSize, project.tileSize}, library.transparent.value_or(0));
    const auto pixelsAt = [&](CellPos place) {
        return sheet.copied(pixelsOf(CellRect::at(place), project.tileSize), library.transparent.value_or(0));
    };
    const CellRect places = cellsUnder(sheet.bounds(), project.tileSize);
    const int listed = library.tileCount();

    std::vector<Tile> toTheRight;
    int count = listed;
    forEachPoint(places, [&](CellPos place) {
        const int tile = place.y * library.columns + place.x;
        if ((place.x < library.columns && tile < listed) || pixelsAt(place) == blank)
            return;
        if (place.x < library.columns)
            count = tile + 1;
        else
            toTheRight.push_back({.pixels = pixelsAt(place)});
        if (count + int(toTheRight.size()) > maxTiles)
            throw FileError(file.name, phrase("the sheet has more than ", maxTiles, " tiles"));
    });

    library.tiles.resize(count);
    int lost = 0;
    for (int tile = 0; tile < count; ++tile) {
        library.tiles[tile].pixels = pixelsAt(library.placeOf(tile));
        lost += tile < listed && !places.contains(library.placeOf(tile));
    }
    library.tiles.insert(library.tiles.end(), toTheRight.begin(), toTheRight.end());

    if (lost > 0)
        notes.push_back({Severity::Warning,
                         phrase(file.name, " has shrunk, which leaves ", counted(lost, "tile"), " blank."),
                         {.library = library.id}});
    if (library.tileCount() > listed)
        notes.push_back({Severity::Warning,
                         phrase(file.name, " has new art, which follows the old tiles from number ", listed, " on."),
                         {.library = library.id, .tile = listed}});
}

void decodeSpriteSheet(const NamedBuffer& file, const Project& project, SpriteList& list,
                       const std::vector<PixelRect>& rects, std::vector<Problem>& notes) {
    const Image sheet = indicesOfSheet(file, sheetColours(project, list.palette), 0, notes);
    std::int64_t pixels = 0;
    for (std::size_t index = 0; index < rects.size(); ++index) {
        const PixelRect rect = rects[index];
        if (rect.width < 0 || rect.height < 0 || (!rect.empty() && rect.intersected(sheet.bounds()) != rect))
            throw FileError(file.name, phrase("frame ", index, " reaches outside the sheet, which is ", sheet.size()));
        if ((pixels += rect.size().area()) > maxPicturePixels)
            throw FileError(file.name, phrase("the frames have more than ", maxPicturePixels, " pixels"));
        list.frames[index].pixels = sheet.copied(rect);
    }
}

} // namespace scrollwork
