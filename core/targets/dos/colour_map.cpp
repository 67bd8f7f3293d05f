#include "core/targets/dos/colour_map.h"

#include <map>

namespace scrollwork {
namespace {

Rgb atSixBits(Rgb colour) {
    return {std::uint8_t(colour.red & 0xfc), std::uint8_t(colour.green & 0xfc), std::uint8_t(colour.blue & 0xfc)};
}

Colours fixedColours() {
    Colours colours = shownOn(Target::Dos, {});
    std::ranges::transform(colours, colours.begin(), atSixBits);
    return colours;
}

/// Where the game's own colours are. Entry 0 is left out because it is transparent.
std::map<Rgb, int> fixedPlaces() {
    const Colours colours = fixedColours();
    std::map<Rgb, int> places;
    for (int index = 1; index < fixedDosColourCount; ++index)
        places.emplace(colours[index], index);
    return places;
}

} // namespace

int dosEntriesNeeded(const Colours& colours, const IndexSet& used) {
    std::map<Rgb, int> places = fixedPlaces();
    int needed = 0;
    for (int index = 0; index < paletteSize; ++index)
        needed += used[index] && places.emplace(atSixBits(colours[index]), index).second;
    return needed;
}

ColourMap coloursClearOfFixed(const Colours& colours, const IndexSet& used) {
    ColourMap map{fixedColours()};
    std::transform(colours.begin() + fixedDosColourCount, colours.end(), map.colours.begin() + fixedDosColourCount,
                   atSixBits);

    std::map<Rgb, int> places = fixedPlaces();
    IndexSet taken;
    for (int index = fixedDosColourCount; index < paletteSize; ++index)
        taken[index] = used[index] && places.emplace(map.colours[index], index).second;

    // Unused entries go first, and then those that merely repeat another's colour.
    std::vector<int> freeSlots;
    for (const bool repeats : {true, false})
        for (int index = fixedDosColourCount; index < paletteSize; ++index)
            if (!taken[index] && used[index] == repeats)
                freeSlots.push_back(index);
    for (int index = 0; index < fixedDosColourCount && !freeSlots.empty(); ++index)
        if (used[index] && places.emplace(atSixBits(colours[index]), freeSlots.back()).second) {
            map.colours[freeSlots.back()] = atSixBits(colours[index]);
            freeSlots.pop_back();
        }

    for (int index = 0; index < paletteSize; ++index) {
        const Rgb colour = atSixBits(colours[index]);
        const bool stays = index >= fixedDosColourCount && map.colours[index] == colour;
        map.indices[index] = stays ? index : nearestIndex(map.colours, colour, 1);
    }
    return map;
}

} // namespace scrollwork
