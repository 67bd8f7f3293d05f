#include "core/targets/gba/colours.h"

#include <set>

namespace scrollwork::gba {

std::vector<std::uint16_t> hardwarePalette(const Colours& colours) {
    std::vector<std::uint16_t> palette;
    for (const Rgb colour : colours)
        palette.push_back(std::uint16_t(colour.red >> 3 | colour.green >> 3 << 5 | colour.blue >> 3 << 10));
    return palette;
}

BackgroundColours::BackgroundColours(const Project& project, const Level& level, const std::vector<PlannedLayer>& plan)
    : palette(hardwarePalette(shownColours(project, level))) {
    const std::uint16_t zero = palette[0];
    palette[0] = palette[level.backdrop.value_or(0)];
    if (!plan.empty() && !plan[0].inFront && palette[0] == zero)
        keepsZero = plan[0].sources[0];

    IndexSet drawn;
    std::set<LibraryId> seen;
    for (const PlannedLayer& layer : plan)
        for (const int source : layer.sources)
            if (source != keepsZero && seen.insert(level.layers[source].library).second)
                drawn |= indicesIn(project.libraries[level.layers[source].library]);
    if (!drawn[0])
        return;
    if (keepsZero >= 0)
        drawn |= indicesIn(project.libraries[level.layers[keepsZero].library]);

    for (int index = paletteSize - 1; index > 0; --index) {
        const int twin = int(std::find(palette.begin() + 1, palette.end(), palette[index]) - palette.begin());
        if (drawn[index] && twin == index && palette[index] != zero)
            continue;
        entryOf[index] = std::uint8_t(twin);
        entryOf[0] = std::uint8_t(index);
        palette[index] = zero;
        return;
    }
    const Colours colours = shownColours(project, level);
    entryOf[0] = nearestIndex(colours, colours[0], 1);
    exact = false;
}

} // namespace scrollwork::gba
