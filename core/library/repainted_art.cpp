#include "core/library/repainted_art.h"

#include "core/colours/shared_colours.h"
#include "core/library/library_edits.h"
#include "core/library/library_format.h"
#include "core/library/sheet_import.h"
#include "core/model/true_colour.h"

namespace scrollwork {
namespace {

/// Copies the sheet's new colours to the palettes `showing` it. Returns the project's index for each of the sheet's.
IndexMap applyColours(Project& project, PaletteId named, const PaletteIds& showing, const Repainting& repainting,
                      std::optional<std::uint8_t> transparent) {
    IndexMap map = unchangedIndices();
    const PaletteId id = named ? named : repainting.before.palettes[0].id;
    if (!project.palettes.find(id) || !repainting.before.palettes.find(id))
        return map;
    const Colours& before = repainting.before.palettes[id].colours;
    const Colours& after = repainting.after.palettes[id].colours;
    Colours colours = project.palettes[id].colours;
    if (colours == before && after == before)
        return map;

    IndexSet taken = indicesInUse(project);
    const IndexSet takenSince = taken & ~indicesInUse(repainting.before);
    IndexSet unplaced;
    for (int index = 0; index < paletteSize; ++index) {
        if (after[index] != before[index]) {
            unplaced[index] = colours[index] != before[index] || takenSince[index];
            colours[index] = unplaced[index] ? colours[index] : after[index];
            taken.set(index);
        } else if (colours[index] != before[index] && index != transparent) {
            // If the old colour is now at another index, the entry was moved. Otherwise it was only adjusted.
            for (int place = 0; place < paletteSize; ++place)
                if (colours[place] == before[index] && before[place] != before[index] && place != transparent)
                    map[index] = std::uint8_t(place);
        }
    }
    const IndexMap allocated = allocateColours(colours, project.target, taken, after, unplaced, transparent);
    for (int index = 0; index < paletteSize; ++index)
        map[index] = unplaced[index] ? allocated[index] : map[index];
    shareEntries(project, showing, colours, differingEntries(colours, project.palettes[id].colours));
    project.palettes.edit(id).colours = colours;
    return map;
}

/// Shares the pixels if possible, so that TileTracker finds them after the next repainting.
void applyPixels(Shared<Image>& pixels, const Shared<Image>& repainted, const IndexMap& map) {
    if (Image mapped = remapped(*repainted, map); mapped != *pixels)
        pixels = mapped == *repainted ? repainted : Shared(std::move(mapped));
}

} // namespace

bool applyRepaintedTiles(Project& project, LibraryId id, const Repainting& repainting) {
    const Library& before = repainting.before.libraries[id];
    const Library& after = repainting.after.libraries[id];
    IndexMap map = applyColours(project, after.palette, palettesShowing(project, project.libraries[id]), repainting,
                                after.transparent);
    if (after.columns > before.columns)
        widenSheet(project, id, after.columns);
    // If the editor has changed the library's format meanwhile, true colour holds the work of both.
    const PaletteId palette = project.palettes.contains(after.palette) ? after.palette : project.palettes[0].id;
    if (after.isTrueColour())
        makeTrueColour(project, id, palette);
    const auto pixelsOfTile = [&](int number) {
        const Shared<Image>& pixels = after.tiles[number].pixels;
        if (project.libraries[id].format == after.format)
            return pixels;
        const Catalogue<Palette>& palettes = repainting.after.palettes;
        const Colours& colours = (after.palette ? palettes[after.palette] : palettes[0]).colours;
        return Shared(inTrueColour(*pixels, colours, after.transparent));
    };
    Library& library = project.libraries.edit(id);
    if (after.transparent && library.transparent)
        map[*after.transparent] = *library.transparent;

    const Library edited = library;
    const TileTracker inEdited(edited);
    const TileTracker inBefore(before);
    const Image blank = blankPixels(after, project.tileSize);
    std::vector<int> displaced;
    bool conflicted = false;
    for (int number = 0; number < after.tileCount(); ++number) {
        const Shared<Image>& pixels = after.tiles[number].pixels;
        const CellPos place = after.placeOf(number);
        const Tile* was = place.x < before.columns ? before.tileOf(Cell(before.tileAt(place))) : nullptr;
        const bool changed = *pixels != (was ? *was->pixels : blank);
        if (!changed && !(was && repainting.overwritesEdits))
            continue;

        const bool onSheet = place.x < edited.columns && edited.tileAt(place) < maxTiles;
        const Tile* there = onSheet ? edited.tileOf(Cell(edited.tileAt(place))) : nullptr;
        const bool stayed = was && there && there->pixels.sharesWith(was->pixels);
        std::optional<int> target;
        if (was && !stayed)
            target = inEdited.numberOf(*was);
        // The tile at this place is the same one, repainted in the editor, unless another tile has moved there.
        const bool isSameTile =
            there ? !inBefore.numberOf(*there) && (was || *there->pixels == blank) : onSheet && changed;
        if (!target && isSameTile && was && there && there->pixels != was->pixels) {
            conflicted |= *there->pixels != remapped(*pixels, map);
            if (repainting.keepsEdits)
                continue;
        }
        if (!target && (stayed || isSameTile))
            target = edited.tileAt(place);
        if (target)
            applyPixels(ensureTile(library, *target, project.tileSize).pixels, pixelsOfTile(number), map);
        else if (changed && *pixels != blank)
            displaced.push_back(number);
    }
    for (const int number : displaced)
        applyPixels(ensureTile(library, library.tileCount(), project.tileSize).pixels, pixelsOfTile(number), map);
    return conflicted;
}

bool applyRepaintedFrames(Project& project, SpriteListId id, const Repainting& repainting) {
    const std::vector<SpriteFrame>& before = repainting.before.spriteLists[id].frames;
    const SpriteList& after = repainting.after.spriteLists[id];
    const IndexMap map =
        applyColours(project, after.palette, palettesShowing(project, project.spriteLists[id]), repainting, 0);
    const std::vector<SpriteFrame> edited = project.spriteLists[id].frames;
    const auto find = [](const std::vector<SpriteFrame>& frames, const SpriteFrame& wanted) {
        const auto shares = [&](const SpriteFrame& frame) { return frame.pixels.sharesWith(wanted.pixels); };
        return std::size_t(std::ranges::find_if(frames, shares) - frames.begin());
    };
    bool conflicted = false;
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (after.frames[index].pixels == before[index].pixels && !repainting.overwritesEdits)
            continue;
        const bool there = index < edited.size();
        std::size_t target =
            there && edited[index].pixels.sharesWith(before[index].pixels) ? index : find(edited, before[index]);
        if (target == edited.size() && there && find(before, edited[index]) == before.size()) {
            const bool redrawn = edited[index].pixels != before[index].pixels;
            conflicted |= redrawn && *edited[index].pixels != remapped(*after.frames[index].pixels, map);
            target = redrawn && repainting.keepsEdits ? target : index;
        }
        if (target < edited.size())
            applyPixels(project.spriteLists.edit(id).frames[target].pixels, after.frames[index].pixels, map);
    }
    return conflicted;
}

} // namespace scrollwork
