#include "core/art/sprite_sheets.h"

#include "core/art/palette_edits.h"
#include "core/art/sprite_edits.h"
#include "core/colours/shared_colours.h"

namespace scrollwork {
namespace {

constexpr int framesInRow = 16;

std::uint8_t clearIndexOf(const Sheet& sheet) {
    return sheet.transparent.value_or(sheet.image.at({}));
}

int likelyFrameWidth(const Image& image, std::uint8_t clear) {
    constexpr int narrowest = 8;
    const auto cutsCleanly = [&](int width) {
        for (int y = 0; y < image.height(); ++y)
            for (int x = width; x < image.width(); x += width)
                if (image.at({x - 1, y}) != clear && image.at({x, y}) != clear)
                    return false;
        return true;
    };
    for (int width = narrowest; width < image.width(); ++width)
        if (image.width() % width == 0 && cutsCleanly(width))
            return width;
    return image.width();
}

/// Up to `count` unused entries: black ones first, then from the end, since the others may be steps of a ramp.
IndexSet spareEntries(const Project& project, const Colours& colours, std::size_t count) {
    const int fixed = fixedEntryCount(project.target);
    std::vector<int> unused = listOf(~indicesInUse(project) >> fixed << fixed);
    std::ranges::sort(unused, {}, [&](int index) { return colours[index] == Rgb{} ? index : 2 * paletteSize - index; });
    unused.resize(std::min(count, unused.size()));
    IndexSet spare;
    for (const int index : unused)
        spare.set(index);
    return spare;
}

Image inProjectColours(Project& project, SpriteListId list, PaletteId palette, const Sheet& sheet) {
    const Colours before = project.palettes[palette].colours;
    Colours after = before;
    const IndexSet wanted = indicesIn(sheet.image).reset(clearIndexOf(sheet));
    IndexMap map = allocateColours(after, project.target, ~spareEntries(project, before, wanted.count()), sheet.colours,
                                   wanted, 0);
    map[clearIndexOf(sheet)] = 0;

    PaletteIds palettes = palettesShowing(project, project.spriteLists[list]);
    palettes.insert(palette);
    shareEntries(project, palettes, after, differingEntries(before, after));
    return remapped(sheet.image, map);
}

/// The frame keeps its size unless the new drawing reaches past it.
void redrawFrame(SpriteFrame& frame, const Image& cell) {
    const PixelRect old = areaAroundFeet(cell.size(), frame.pixels->size());
    const PixelRect drawn = drawnPart(cell);
    if (drawn.empty() || drawn.intersected(old) == drawn) {
        frame.pixels = cell.copied(old);
        return;
    }
    reframeSprite(frame, areaAroundFeet(frame.pixels->size(), cell.size()));
    frame.pixels = cell;
}

} // namespace

PixelSize sheetCellOf(const SpriteList& list) {
    PixelRect cell = PixelRect::at({});
    for (const SpriteFrame& frame : list.frames)
        cell = cell.united(frame.pixels->bounds());
    return cell.size();
}

PixelSize sheetSizeOf(const SpriteList& list) {
    const PixelSize cell = sheetCellOf(list);
    const int count = int(list.frames.size());
    return {std::min(count, framesInRow) * cell.width, ceilDiv(count, framesInRow) * cell.height};
}

Image sheetOfFrames(const SpriteList& list) {
    const PixelSize cell = sheetCellOf(list);
    Image sheet(sheetSizeOf(list));
    for (int index = 0; index < std::ssize(list.frames); ++index) {
        const Image& pixels = *list.frames[index].pixels;
        const PixelPos corner{index % framesInRow * cell.width, index / framesInRow * cell.height};
        sheet.overwrite(corner + areaAroundFeet(cell, pixels.size()).corner(), pixels, pixels.bounds());
    }
    return sheet;
}

PixelSize likelyFrameSize(const Sheet& sheet) {
    return {likelyFrameWidth(sheet.image, clearIndexOf(sheet)),
            likelyFrameWidth(sheet.image.turned({.diagonal = true}), clearIndexOf(sheet))};
}

void importFrames(Project& project, SpriteListId list, PaletteId palette, const Sheet& sheet, const SheetImport& how) {
    const Image image = inProjectColours(project, list, palette, sheet);
    std::vector<SpriteFrame>& frames = project.spriteLists.edit(list).frames;
    const std::size_t redrawn = how.redraws ? frames.size() : 0;
    std::size_t next = 0;
    for (int y = 0; y < image.height(); y += how.cell.height)
        for (int x = 0; x < image.width(); x += how.cell.width) {
            if (next >= redrawn && std::ssize(frames) >= maxListFrames)
                return;
            const Image cell = image.copied(PixelRect::at({x, y}, how.cell));
            if (next < redrawn)
                redrawFrame(frames[next++], cell);
            else if (const PixelRect drawn = drawnPart(cell); !drawn.empty())
                setBody(frames.emplace_back(SpriteFrame{.pixels = cell}), drawn);
        }
}

} // namespace scrollwork
