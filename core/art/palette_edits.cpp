#include "core/art/palette_edits.h"

#include <cmath>
#include <numeric>

namespace scrollwork {
namespace {

template <class Owner>
void changePalette(Catalogue<Owner>& owners, PaletteId from, PaletteId to) {
    for (int index = 0; index < owners.size(); ++index)
        if (owners[index].palette == from)
            owners.edit(index).palette = to;
}

} // namespace

std::vector<int> listOf(const IndexSet& entries) {
    std::vector<int> list;
    for (int index = 0; index < paletteSize; ++index)
        if (entries[index])
            list.push_back(index);
    return list;
}

void recolour(Project& project, PaletteId palette, const IndexSet& entries, const Recolouring& change) {
    Colours& colours = project.palettes.edit(palette).colours;
    const Colours before = shownOn(project.target, colours);
    const std::vector<int> list = listOf(entries);
    Colours after = before;
    for (int place = 0; place < std::ssize(list); ++place)
        after[list[place]] = change(before[list[place]], place / std::max(1.0, double(list.size()) - 1));
    after = shownOn(project.target, after);
    for (const int index : list)
        if (after[index] != before[index])
            colours[index] = after[index];
}

Rgb mixed(Rgb from, Rgb to, double along) {
    const auto mix = [along](int a, int b) { return std::uint8_t(std::lround(std::lerp(a, b, along))); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

int loadColours(Project& project, PaletteId palette, std::span<const Rgb> colours, int from) {
    const int fixed = fixedEntryCount(project.target);
    const int count = std::min(paletteSize, int(colours.size()));
    const int first = fixed + count > paletteSize ? 0 : std::clamp(from, fixed, paletteSize - count);
    for (int index = std::max(first, fixed); index < first + count; ++index)
        project.palettes.edit(palette).colours[index] = colours[index - first];
    return first;
}

void snapToColours(Project& project, PaletteId palette, std::span<const Rgb> colours) {
    Colours choices;
    for (std::size_t index = 0; index < choices.size(); ++index)
        choices[index] = colours[index % colours.size()];
    recolour(project, palette, IndexSet().set(),
             [&](Rgb shown, double) { return choices[nearestIndex(choices, shown)]; });
}

Image matchedTo(const Sheet& sheet, const Colours& colours, std::optional<std::uint8_t> transparent,
                std::uint8_t emptyIndex) {
    Colours full = colours;
    IndexMap map =
        allocateColours(full, Target::Free, IndexSet().set(), sheet.colours, indicesIn(sheet.image), transparent);
    if (sheet.transparent)
        map[*sheet.transparent] = emptyIndex;
    return remapped(sheet.image, map);
}

void removePalette(Project& project, PaletteId palette) {
    if (project.palettes.size() == 1)
        return;
    const Colours gone = project.palettes[palette].colours;
    project.palettes.remove(palette);
    const auto similarity = [&](const Palette& other) {
        return std::inner_product(gone.begin(), gone.end(), other.colours.begin(), 0, std::plus(), std::equal_to());
    };
    const PaletteId replacement = std::ranges::max_element(project.palettes, {}, similarity)->id;
    changePalette(project.levels, palette, replacement);
    changePalette(project.libraries, palette, replacement);
    changePalette(project.spriteLists, palette, replacement);
}

} // namespace scrollwork
