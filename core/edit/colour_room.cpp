#include "core/edit/colour_room.h"

#include <numeric>

namespace scrollwork {

IndexSet indicesIn(const Image& image) {
    std::array<bool, paletteSize> seen{};
    for (const std::uint8_t index : image.pixels())
        seen[index] = true;
    IndexSet indices;
    for (int index = 0; index < paletteSize; ++index)
        indices[index] = seen[index];
    return indices;
}

IndexSet indicesIn(const Library& library) {
    IndexSet indices;
    for (const Tile& tile : library.tiles)
        indices |= indicesIn(*tile.pixels);
    if (library.transparent)
        indices.reset(*library.transparent);
    return indices;
}

Image remapped(Image image, const IndexMap& map) {
    for (std::uint8_t& index : image.pixels())
        index = map[index];
    return image;
}

IndexSet indicesInUse(const Project& project) {
    IndexSet used;
    used.set(0);
    for (const Library& library : project.libraries)
        used |= indicesIn(library).set(library.transparent.value_or(0));
    for (const SpriteList& list : project.spriteLists)
        for (const SpriteFrame& frame : list.frames)
            used |= indicesIn(*frame.pixels);
    for (const Level& level : project.levels)
        used.set(level.backdrop.value_or(0));
    return used;
}

IndexMap makeRoom(Colours& palette, Target target, IndexSet taken, const Colours& source, IndexSet wanted,
                  std::optional<std::uint8_t> transparent) {
    const int firstFree = target == Target::Dos ? fixedDosColourCount : 0;
    Colours shown = shownOn(target, palette);
    const auto asShown = [target](Rgb colour) {
        Colours all;
        all.fill(colour);
        return shownOn(target, all).back();
    };
    const auto usable = [&](int index) { return transparent != index; };

    IndexMap map;
    std::iota(map.begin(), map.end(), 0);
    for (int index = 0; index < paletteSize; ++index)
        if (wanted[index] && usable(index) && shown[index] == asShown(source[index])) {
            wanted.reset(index);
            taken.set(index);
        }

    for (int index = 0; index < paletteSize; ++index) {
        if (!wanted[index])
            continue;
        const Rgb colour = asShown(source[index]);
        int place = 0;
        while (place < paletteSize && !(usable(place) && shown[place] == colour))
            ++place;
        if (place == paletteSize) {
            place = firstFree;
            while (place < paletteSize && (taken[place] || !usable(place)))
                ++place;
            if (place < paletteSize) {
                palette[place] = source[index];
                shown[place] = colour;
            }
        }
        if (place == paletteSize) {
            Colours candidates = shown;
            const int neighbour = transparent.value_or(0) ^ 1;
            if (transparent)
                candidates[*transparent] = shown[neighbour];
            place = nearestIndex(candidates, colour);
            place = usable(place) ? place : neighbour;
        }
        map[index] = std::uint8_t(place);
        taken.set(place);
    }
    return map;
}

} // namespace scrollwork
