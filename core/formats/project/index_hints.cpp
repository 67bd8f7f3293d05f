#include "core/formats/project/index_hints.h"

#include <map>

namespace scrollwork {
namespace {

/// Calls visit(number, pixel) for the pixels of `pictures` that lie on the sheet. The others are still counted.
template <class SheetImage, class Visit>
void forEachSheetPixel(SheetImage& sheet, const std::vector<PixelRect>& pictures, Visit visit) {
    std::int64_t first = 0;
    for (const PixelRect picture : pictures) {
        const PixelRect inside = picture.intersected(sheet.bounds());
        for (int y = inside.y; y < inside.bottom(); ++y)
            for (int x = inside.x; x < inside.right(); ++x)
                visit(first + std::int64_t(y - picture.y) * picture.width + x - picture.x, sheet.row(y)[x]);
        first += picture.size().area();
    }
}

} // namespace

std::array<std::uint8_t, paletteSize> lowestEqualIndices(const Colours& colours,
                                                         std::optional<std::uint8_t> transparent) {
    std::array<std::uint8_t, paletteSize> lowest{};
    std::map<Rgb, int> seen;
    for (int index = 0; index < paletteSize; ++index)
        lowest[index] = index == transparent ? index : seen.try_emplace(colours[index], index).first->second;
    return lowest;
}

IndexHints indexHintsOf(const Image& sheet, const std::vector<PixelRect>& pictures, const Colours& colours,
                        std::optional<std::uint8_t> transparent) {
    const auto lowest = lowestEqualIndices(colours, transparent);
    // The first pixel of any repeated colour gets a hint, so that missing hints can be told from needless ones.
    std::array<int, paletteSize> current{};
    for (int index = 0; index < paletteSize; ++index)
        current[lowest[index]] = lowest[index] == index ? index : -1;
    IndexHints hints;
    std::int64_t previous = 0;
    forEachSheetPixel(sheet, pictures, [&](std::int64_t number, std::uint8_t index) {
        if (std::exchange(current[lowest[index]], index) != index && hints.size() < maxIndexHints)
            hints.insert(hints.end(), {int(number - std::exchange(previous, number)), index});
    });
    return hints;
}

void applyIndexHints(const IndexHints& hints, Image& sheet, const std::vector<PixelRect>& pictures,
                     const Colours& colours, std::optional<std::uint8_t> transparent) {
    const auto lowest = lowestEqualIndices(colours, transparent);
    auto current = lowest;
    std::size_t next = 0;
    std::int64_t previous = 0;
    forEachSheetPixel(sheet, pictures, [&](std::int64_t number, std::uint8_t& index) {
        for (; next + 1 < hints.size() && previous + hints[next] <= number; next += 2) {
            previous += hints[next];
            const auto hinted = std::uint8_t(hints[next + 1]);
            current[lowest[hinted]] = hinted;
        }
        index = current[lowest[index]];
    });
}

} // namespace scrollwork
