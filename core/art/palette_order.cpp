#include "core/art/palette_order.h"

#include "core/art/palette_edits.h"
#include "core/art/palette_users.h"

namespace scrollwork {
namespace {

IndexSet movableOf(Target target, const IndexSet& entries) {
    return entries >> firstMovableEntry(target) << firstMovableEntry(target);
}

template <class Key>
IndexMap orderSorting(const IndexSet& entries, Key key) {
    const std::vector<int> places = listOf(entries);
    std::vector<int> sorted = places;
    std::ranges::stable_sort(sorted, {}, key);
    IndexMap order = unchangedIndices();
    for (std::size_t rank = 0; rank < places.size(); ++rank)
        order[sorted[rank]] = std::uint8_t(places[rank]);
    return order;
}

/// `mapFor(palettes, transparent)` gives the new indices for art that is seen in those palettes.
template <class MapFor>
void renumberArt(Project& project, MapFor mapFor) {
    const IndexMap same = unchangedIndices();
    for (int index = 0; index < project.libraries.size(); ++index) {
        const Library& old = project.libraries[index];
        if (const IndexMap map = mapFor(palettesShowing(project, old), old.transparent); map != same) {
            Library& library = project.libraries.edit(index);
            renumberPictures(library.tiles, map);
            if (library.transparent)
                library.transparent = map[*library.transparent];
        }
    }
    for (int index = 0; index < project.spriteLists.size(); ++index)
        if (const IndexMap map = mapFor(palettesShowing(project, project.spriteLists[index]), 0); map != same)
            renumberPictures(project.spriteLists.edit(index).frames, map);
    for (int index = 0; index < project.levels.size(); ++index) {
        const Level& level = project.levels[index];
        if (!level.backdrop)
            continue;
        const std::uint8_t backdrop = mapFor(PaletteIds{level.palette}, std::nullopt)[*level.backdrop];
        if (backdrop != level.backdrop)
            project.levels.edit(index).backdrop = backdrop;
    }
}

/// Each of `entries` merges into the first of them that looks the same.
void mergeAlike(Project& project, PaletteId palette, const std::vector<int>& entries) {
    renumberArt(project, [&](const PaletteIds& palettes, std::optional<std::uint8_t> transparent) {
        IndexMap map = unchangedIndices();
        if (!palettes.contains(palette))
            return map;
        std::array<std::vector<Rgb>, paletteSize> looks;
        for (const PaletteId id : palettes) {
            const Colours shown = shownOn(project.target, project.palettes[id].colours);
            for (const int index : entries)
                looks[index].push_back(shown[index]);
        }
        for (const int index : entries)
            if (index != transparent)
                map[index] = std::uint8_t(*std::ranges::find_if(
                    entries, [&](int other) { return other != transparent && looks[other] == looks[index]; }));
        return map;
    });
}

} // namespace

int firstMovableEntry(Target target) {
    return std::max(1, fixedEntryCount(target));
}

std::optional<IndexMap> orderMoving(Target target, const IndexSet& entries, int by) {
    const IndexSet landing = by < 0 ? entries >> -by : entries << by;
    if (movableOf(target, entries) != entries || movableOf(target, landing).count() != entries.count())
        return std::nullopt;
    IndexMap order = unchangedIndices();
    for (const int index : listOf(entries))
        order[index] = std::uint8_t(index + by);
    const std::vector<int> displaced = listOf(landing & ~entries);
    const std::vector<int> vacated = listOf(entries & ~landing);
    for (std::size_t rank = 0; rank < displaced.size(); ++rank)
        order[displaced[rank]] = std::uint8_t(vacated[rank]);
    return order;
}

IndexMap orderByLightness(const Project& project, PaletteId palette, const IndexSet& entries) {
    const Colours& colours = project.palettes[palette].colours;
    return orderSorting(movableOf(project.target, entries), [&](int index) {
        return 299 * colours[index].red + 587 * colours[index].green + 114 * colours[index].blue;
    });
}

IndexMap orderUsedFirst(const Project& project, PaletteId palette) {
    const PaletteUse use = useOf(project, palette);
    return orderSorting(movableOf(project.target, IndexSet().set()), [&](int index) { return !use[index].any(); });
}

void reorderPalette(Project& project, PaletteId palette, const IndexMap& order) {
    const PaletteIds linked = linkedPalettes(project, palette);
    for (const PaletteId id : linked) {
        const Colours before = project.palettes[id].colours;
        Colours& after = project.palettes.edit(id).colours;
        for (int index = 0; index < paletteSize; ++index)
            after[order[index]] = before[index];
    }
    renumberArt(project, [&](const PaletteIds& palettes, std::optional<std::uint8_t>) {
        return linked.contains(*palettes.begin()) ? order : unchangedIndices();
    });
}

void mergeDuplicates(Project& project, PaletteId palette) {
    mergeAlike(project, palette, listOf(IndexSet().set()));
}

void mergeInto(Project& project, PaletteId palette, IndexSet entries, std::uint8_t kept) {
    const Rgb colour = shownOn(project.target, project.palettes[palette].colours)[kept];
    entries.reset(kept);
    recolour(project, palette, movableOf(project.target, entries), [colour](Rgb, double) { return colour; });
    std::vector<int> keptFirst = listOf(entries);
    keptFirst.insert(keptFirst.begin(), kept);
    mergeAlike(project, palette, keptFirst);
}

} // namespace scrollwork
