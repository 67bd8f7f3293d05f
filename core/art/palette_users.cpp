#include "core/art/palette_users.h"

namespace scrollwork {
namespace {

/// Calls visit(picture, transparent index, counter to increment) for each picture shown in the palette.
template <class Visit>
void forEachPicture(const Project& project, PaletteId palette, Visit visit) {
    for (const Library& library : project.libraries)
        if (palettesShowing(project, library).contains(palette))
            for (const Tile& tile : library.tiles)
                visit(*tile.pixels, library.transparent, &EntryUse::tiles);
    for (const SpriteList& list : project.spriteLists)
        if (palettesShowing(project, list).contains(palette))
            for (const SpriteFrame& frame : list.frames)
                visit(*frame.pixels, 0, &EntryUse::frames);
}

} // namespace

PaletteIds linkedPalettes(const Project& project, PaletteId palette) {
    std::vector<PaletteIds> groups;
    for (const Library& library : project.libraries)
        groups.push_back(palettesShowing(project, library));
    for (const SpriteList& list : project.spriteLists)
        groups.push_back(palettesShowing(project, list));

    PaletteIds linked{palette};
    for (std::size_t known = 0; known < linked.size();) {
        known = linked.size();
        for (const PaletteIds& group : groups)
            if (std::ranges::any_of(group, [&](PaletteId id) { return linked.contains(id); }))
                linked.insert(group.begin(), group.end());
    }
    return linked;
}

PaletteUse useOf(const Project& project, PaletteId palette) {
    PaletteUse use;
    const auto count = [&](const Image& image, std::optional<std::uint8_t> transparent, int EntryUse::*owners) {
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
    };
    forEachPicture(project, palette, count);
    for (const Level& level : project.levels)
        if (level.palette == palette)
            ++use[level.backdrop.value_or(0)].backdrops;
    return use;
}

EntryUse useOf(const Project& project, PaletteId palette, const IndexSet& entries) {
    EntryUse use;
    forEachPicture(project, palette,
                   [&](const Image& image, std::optional<std::uint8_t> transparent, int EntryUse::*owners) {
                       const std::int64_t before = use.pixels;
                       for (const std::uint8_t index : image.pixels())
                           if (entries[index]) {
                               use.transparent |= index == transparent;
                               use.pixels += index != transparent;
                           }
                       use.*owners += use.pixels > before;
                   });
    for (const Level& level : project.levels)
        use.backdrops += level.palette == palette && entries[level.backdrop.value_or(0)];
    return use;
}

} // namespace scrollwork
