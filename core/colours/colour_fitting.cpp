#include "core/colours/colour_fitting.h"

#include <limits>
#include <numeric>

namespace scrollwork {
namespace {

class PaletteAllocator {
public:
    PaletteAllocator(Colours& palette, Target target, IndexSet taken, std::optional<std::uint8_t> transparent)
        : m_palette(palette), m_shown(shownOn(target, palette)), m_taken(taken), m_transparent(transparent) {
        for (int index = 0; index < paletteSize; ++index) {
            m_repeated[index] = std::ranges::count(palette, palette[index]) > 1;
            if (index == transparent || index < fixedEntryCount(target))
                m_taken.set(index);
        }
    }

    int freeCount() const { return paletteSize - int(m_taken.count()); }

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
    void claimFree(Rgb colour, Rgb shown, int preferred) {
        const IndexSet available = (m_repeated & ~m_taken).any() ? m_repeated & ~m_taken : ~m_taken;
        if (available.none())
            return;
        int index = available[preferred] ? preferred : 0;
        while (!available[index])
            ++index;
        m_palette[index] = colour;
        m_shown[index] = shown;
        m_taken.set(index);
    }

private:
    Colours& m_palette;
    Colours m_shown;
    IndexSet m_taken;
    IndexSet m_repeated;
    std::optional<std::uint8_t> m_transparent;
};

/// If not all colours fit, greedily picks those that most reduce the total colour error.
std::vector<int> mostRepresentative(const std::vector<int>& unplaced, const Colours& colours,
                                    const PaletteAllocator& allocator) {
    if (std::ssize(unplaced) <= allocator.freeCount())
        return unplaced;
    std::array<int, paletteSize> errors{};
    for (const int index : unplaced)
        errors[index] = allocator.distanceToTaken(colours[index]);
    std::vector<int> chosen;
    while (std::ssize(chosen) < allocator.freeCount()) {
        std::pair<int, int> best{-1, 0};
        for (const int candidate : unplaced) {
            int gain = 0;
            for (const int index : unplaced)
                gain += std::max(0, errors[index] - colourDistance(colours[index], colours[candidate]));
            best = std::max(best, {gain, candidate});
        }
        chosen.push_back(best.second);
        for (const int index : unplaced)
            errors[index] = std::min(errors[index], colourDistance(colours[index], colours[best.second]));
    }
    return chosen;
}

} // namespace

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

IndexMap allocateColours(Colours& palette, Target target, IndexSet taken, const Colours& source, IndexSet wanted,
                         std::optional<std::uint8_t> transparent) {
    PaletteAllocator allocator(palette, target, taken, transparent);
    const Colours colours = atDepthOf(target, source);
    IndexMap map = unchangedIndices();
    std::vector<int> unplaced;
    for (int index = 0; index < paletteSize; ++index)
        if (wanted[index] && !allocator.claimEqual(colours[index], index))
            unplaced.push_back(index);
    for (const int index : mostRepresentative(unplaced, colours, allocator))
        if (!allocator.claimEqual(colours[index], index))
            allocator.claimFree(source[index], colours[index], index);
    for (int index = 0; index < paletteSize; ++index)
        if (wanted[index])
            map[index] = allocator.nearest(colours[index], index);
    return map;
}

} // namespace scrollwork
