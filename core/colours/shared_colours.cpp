#include "core/colours/shared_colours.h"

namespace scrollwork {
namespace {

template <class Art, class Uses>
PaletteIds palettesWhere(const Project& project, const Art& art, Uses uses) {
    // A sheet that names no palette is saved with the first.
    PaletteIds palettes{art.palette ? art.palette : project.palettes[0].id};
    for (const Level& level : project.levels)
        if (uses(level))
            palettes.insert(level.palette);
    return palettes;
}

} // namespace

PaletteIds palettesShowing(const Project& project, const Library& library) {
    return palettesWhere(project, library, [&](const Level& level) {
        return std::ranges::any_of(level.layers, [&](const Layer& layer) { return layer.uses(library.id); });
    });
}

PaletteIds palettesShowing(const Project& project, const SpriteList& list) {
    return palettesWhere(project, list, [&](const Level& level) {
        const SpriteSet* set = project.spriteSets.find(level.sprites);
        return set && std::ranges::count(set->lists, list.id) > 0;
    });
}

IndexSet differingEntries(const Colours& a, const Colours& b) {
    IndexSet entries;
    for (int index = 0; index < paletteSize; ++index)
        entries[index] = a[index] != b[index];
    return entries;
}

void shareEntries(Project& project, const PaletteIds& palettes, Colours colours, IndexSet entries) {
    for (const PaletteId palette : palettes)
        for (int index = 0; index < paletteSize && project.palettes.find(palette); ++index)
            if (entries[index] && project.palettes[palette].colours[index] != colours[index])
                project.palettes.edit(palette).colours[index] = colours[index];
}

} // namespace scrollwork
