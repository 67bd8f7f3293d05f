#include "core/art/palette_users.h"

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

void countPixels(PaletteUse& use, const Image& image, std::optional<std::uint8_t> transparent, int EntryUse::*owners) {
    std::array<int, paletteSize> pixels{};
    for (const std::uint8_t index : image.pixels())
        ++pixels[index];
    for (int index = 0; index < paletteSize; ++index)
        if (index == transparent) {
            use[index].transparent = true;
        } else if (pixels[index] > 0) {
            use[index].pixels += pixels[index];
            ++(use[index].*owners);
        }
}

} // namespace

PaletteIds palettesShowing(const Project& project, const Library& library) {
    return palettesWhere(project, library, [&](const Level& level) {
        return std::ranges::count(level.layers, library.id, &Layer::library) > 0;
    });
}

PaletteIds palettesShowing(const Project& project, const SpriteList& list) {
    return palettesWhere(project, list, [&](const Level& level) {
        const SpriteSet* set = project.spriteSets.find(level.sprites);
        return set && std::ranges::count(set->lists, list.id) > 0;
    });
}

PaletteIds paletteFamily(const Project& project, PaletteId palette) {
    std::vector<PaletteIds> groups;
    for (const Library& library : project.libraries)
        groups.push_back(palettesShowing(project, library));
    for (const SpriteList& list : project.spriteLists)
        groups.push_back(palettesShowing(project, list));

    PaletteIds family{palette};
    for (std::size_t known = 0; known < family.size();) {
        known = family.size();
        for (const PaletteIds& group : groups)
            if (std::ranges::any_of(group, [&](PaletteId id) { return family.contains(id); }))
                family.insert(group.begin(), group.end());
    }
    return family;
}

PaletteUse useOf(const Project& project, PaletteId palette) {
    PaletteUse use;
    for (const Library& library : project.libraries)
        if (palettesShowing(project, library).contains(palette))
            for (const Tile& tile : library.tiles)
                countPixels(use, *tile.pixels, library.transparent, &EntryUse::tiles);
    for (const SpriteList& list : project.spriteLists)
        if (palettesShowing(project, list).contains(palette))
            for (const SpriteFrame& frame : list.frames)
                countPixels(use, *frame.pixels, 0, &EntryUse::frames);
    for (const Level& level : project.levels)
        if (level.palette == palette)
            ++use[level.backdrop.value_or(0)].backdrops;
    return use;
}

} // namespace scrollwork
