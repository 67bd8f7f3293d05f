#include "core/colours/colour_fitting.h"

#include <limits>
#include <numeric>

namespace scrollwork {
namespace {

class Room {
public:
    Room(Colours& palette, Target target, IndexSet taken, std::optional<std::uint8_t> transparent)
        : m_palette(palette), m_shown(shownOn(target, palette)), m_taken(taken), m_transparent(transparent) {
        for (int index = 0; index < paletteSize; ++index) {
            m_filler[index] = std::ranges::count(palette, palette[index]) > 1;
            if (index == transparent || (target == Target::Dos && index < fixedDosColourCount))
                m_taken.set(index);
        }
    }

    int vacancies() const { return paletteSize - int(m_taken.count()); }

    /// `preferred` wins a tie.
    std::uint8_t nearest(Rgb colour, int preferred, IndexSet among = IndexSet().set()) const {
        int best = preferred;
        int least = std::numeric_limits<int>::max();
        for (int step = 0; step < paletteSize && least > 0; ++step) {
            const int index = step == 0 ? preferred : step - (step <= preferred);
            if (const int distance = colourDistance(m_shown[index], colour);
                distance < least && index != m_transparent && among[index]) {
                best = index;
                least = distance;
            }
        }
        return std::uint8_t(best);
    }
    int distanceToTaken(Rgb colour) const { return colourDistance(m_shown[nearest(colour, 0, m_taken)], colour); }

    bool claimEqual(Rgb colour, int preferred) {
        const int index = nearest(colour, preferred);
        if (m_shown[index] != colour)
            return false;
        m_taken.set(index);
        return true;
    }

    /// Overwrites repeated colours first, since a unique unused colour was probably chosen on purpose.
    void claimVacancy(Rgb colour, Rgb shown, int preferred) {
        const IndexSet vacant = (m_filler & ~m_taken).any() ? m_filler & ~m_taken : ~m_taken;
        if (vacant.none())
            return;
        int index = vacant[preferred] ? preferred : 0;
        while (!vacant[index])
            ++index;
        m_palette[index] = colour;
        m_shown[index] = shown;
        m_taken.set(index);
    }

private:
    Colours& m_palette;
    Colours m_shown;
    IndexSet m_taken;
    IndexSet m_filler;
    std::optional<std::uint8_t> m_transparent;
};

/// If not all colours fit, greedily picks those that most reduce the total colour error.
std::vector<int> mostTellingFirst(const std::vector<int>& homeless, const Colours& colours, const Room& room) {
    if (std::ssize(homeless) <= room.vacancies())
        return homeless;
    std::array<int, paletteSize> errors{};
    for (const int index : homeless)
        errors[index] = room.distanceToTaken(colours[index]);
    std::vector<int> chosen;
    while (std::ssize(chosen) < room.vacancies()) {
        std::pair<int, int> best{-1, 0};
        for (const int candidate : homeless) {
            int gain = 0;
            for (const int index : homeless)
                gain += std::max(0, errors[index] - colourDistance(colours[index], colours[candidate]));
            best = std::max(best, {gain, candidate});
        }
        chosen.push_back(best.second);
        for (const int index : homeless)
            errors[index] = std::min(errors[index], colourDistance(colours[index], colours[best.second]));
    }
    return chosen;
}

} // namespace

Colours atDepthOf(Target target, Colours colours) {
    std::rotate(colours.begin(), colours.begin() + fixedDosColourCount, colours.end());
    Colours first = shownOn(target, colours);
    std::rotate(colours.begin(), colours.end() - fixedDosColourCount, colours.end());
    colours = shownOn(target, colours);
    std::copy(first.end() - fixedDosColourCount, first.end(), colours.begin());
    return colours;
}

IndexMap unchangedIndices() {
    IndexMap map;
    std::iota(map.begin(), map.end(), 0);
    return map;
}

IndexSet indicesIn(const Image& image) {
    return indicesAmong(image.pixels());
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
    Room room(palette, target, taken, transparent);
    const Colours colours = atDepthOf(target, source);
    IndexMap map = unchangedIndices();
    std::vector<int> homeless;
    for (int index = 0; index < paletteSize; ++index)
        if (wanted[index] && !room.claimEqual(colours[index], index))
            homeless.push_back(index);
    for (const int index : mostTellingFirst(homeless, colours, room))
        if (!room.claimEqual(colours[index], index))
            room.claimVacancy(source[index], colours[index], index);
    for (int index = 0; index < paletteSize; ++index)
        if (wanted[index])
            map[index] = room.nearest(colours[index], index);
    return map;
}

} // namespace scrollwork
