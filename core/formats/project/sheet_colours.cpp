#include "core/formats/project/sheet_colours.h"

#include "core/colours/colour_fitting.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

/// Programs that work at 6 bits a channel change the last two.
bool sameAtSixBits(Rgb a, Rgb b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) < 4;
}

/// The indices that a sheet draws with, by where the palette has their colours.
struct ColourMatch {
    IndexMap map = unchangedIndices();
    IndexSet inPlace;
    IndexSet moved;
    IndexSet newColours;
};

ColourMatch matchColours(const Picture& sheet, const Colours& colours, std::optional<std::uint8_t> transparent) {
    const bool indexed = sheet.source == ColourSource::Indexed;
    const IndexSet used = indicesIn(sheet.image);
    ColourMatch match;
    for (int index = 0; index < paletteSize; ++index) {
        const bool isUnmarkedTransparent = indexed && !sheet.transparent && index == transparent &&
                                           sameAtSixBits(colours[index], sheet.colours[index]);
        if (transparent && (index == sheet.transparent || isUnmarkedTransparent)) {
            match.map[index] = *transparent;
            continue;
        }
        if (!used[index])
            continue;
        // Where a program has dropped the transparency, the transparent index goes by its colour like any other.
        const auto drawable = [&](int place) { return !sheet.transparent || place != transparent; };
        const auto holds = [&](int place) { return drawable(place) && colours[place] == sheet.colours[index]; };
        int place = indexed && holds(index) ? index : 0;
        while (place < paletteSize && !holds(place))
            ++place;
        if (place == paletteSize && indexed && drawable(index) && sameAtSixBits(colours[index], sheet.colours[index]))
            place = index;
        (place == paletteSize ? match.newColours : place == index && indexed ? match.inPlace : match.moved).set(index);
        match.map[index] = std::uint8_t(place == paletteSize ? index : place);
    }
    return match;
}

/// Tells how many of the new colours the palette does not show.
int addNewColours(ColourMatch& match, const Picture& sheet, Project& project, PaletteId palette,
                  std::optional<std::uint8_t> transparent) {
    const IndexSet others = indicesInUse(project);
    IndexSet taken = others;
    for (int index = 0; index < paletteSize; ++index)
        if (match.inPlace[index] || match.moved[index])
            taken.set(match.map[index]);

    // In a palette that has kept its order, an entry that only this sheet uses simply takes its new colour.
    Colours& colours = project.palettes.edit(palette).colours;
    IndexSet unplaced = match.newColours;
    const bool keptOrder = sheet.source == ColourSource::Indexed && match.moved.none();
    const int firstFree = project.target == Target::Dos ? fixedDosColourCount : 0;
    for (int index = firstFree; index < paletteSize && keptOrder; ++index)
        if (unplaced[index] && !taken[index] && index != transparent) {
            colours[index] = sheet.colours[index];
            unplaced.reset(index);
            taken.set(index);
        }

    const IndexMap places = allocateColours(colours, project.target, taken, sheet.colours, unplaced, transparent);
    int approximate = 0;
    for (int index = 0; index < paletteSize; ++index)
        if (unplaced[index]) {
            match.map[index] = places[index];
            approximate += !sameAtSixBits(colours[places[index]], sheet.colours[index]);
        }
    return approximate;
}

} // namespace

Colours coloursOnSheet(Colours colours, std::optional<std::uint8_t> transparent) {
    const Rgb own = colours[transparent.value_or(0)];
    for (int step = 1; transparent && step < 64 && std::ranges::count(colours, colours[*transparent]) > 1; ++step)
        colours[*transparent] = {std::uint8_t(own.red ^ step / 16), std::uint8_t(own.green ^ step / 4 % 4),
                                 std::uint8_t(own.blue ^ step % 4)};
    return colours;
}

SheetIndices indicesOfSheet(Picture sheet, const std::string& file, Project& project, PaletteId palette,
                            std::optional<std::uint8_t> transparent, std::vector<Problem>& notes) {
    ColourMatch match =
        matchColours(sheet, coloursOnSheet(project.palettes[palette].colours, transparent), transparent);
    if (match.newColours.any()) {
        const int approximate = addNewColours(match, sheet, project, palette, transparent);
        notes.push_back(
            {Severity::Warning,
             approximate == 0
                 ? Words::tr("%1 has %n new colour(s), which the palette has taken in.", nullptr,
                             std::int64_t(match.newColours.count()))
                       .with(file)
                 : Words::tr("%1 has %n new colour(s). The palette has no room for %2, so the nearest stand in.",
                             nullptr, std::int64_t(match.newColours.count()))
                       .with(file, approximate)});
    }
    return {remapped(std::move(sheet.image), match.map), match.moved.any()};
}

} // namespace scrollwork
