#include "core/model/palette.h"

#include <algorithm>

namespace scrollwork {
namespace {

/// In VGA's 6 bits a channel.
constexpr std::array<Rgb, fixedDosColourCount> fixedDosColours{{
    {0, 0, 0},    {18, 7, 0},   {27, 13, 3},  {36, 21, 10}, {45, 31, 19}, {54, 42, 32}, {63, 55, 47}, {0, 0, 0},
    {14, 14, 14}, {21, 21, 21}, {28, 28, 28}, {35, 35, 35}, {42, 42, 42}, {49, 49, 49}, {56, 56, 56}, {63, 63, 63},
    {0, 0, 42},   {8, 8, 52},   {21, 21, 63}, {21, 37, 61}, {21, 53, 60}, {36, 0, 0},   {45, 0, 0},   {54, 0, 0},
    {63, 0, 0},   {56, 44, 47}, {0, 35, 0},   {0, 57, 0},   {21, 63, 0},  {63, 63, 0},  {51, 0, 51},  {63, 0, 63},
}};

} // namespace

/// The weights follow the eye, which sees green best and blue least.
int colourDistance(Rgb a, Rgb b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

Rgb atDepthOf(Target target, Rgb colour) {
    const auto reduce = [bits = channelBits(target)](int value) {
        const int kept = value >> (8 - bits) << (8 - bits);
        return std::uint8_t(kept | kept >> bits);
    };
    return {reduce(colour.red), reduce(colour.green), reduce(colour.blue)};
}

Colours atDepthOf(Target target, Colours colours) {
    for (Rgb& colour : colours)
        colour = atDepthOf(target, colour);
    return colours;
}

Colours shownOn(Target target, Colours colours) {
    if (target == Target::Dos)
        std::ranges::transform(fixedDosColours, colours.begin(), [](Rgb vga) {
            return Rgb{std::uint8_t(vga.red * 4), std::uint8_t(vga.green * 4), std::uint8_t(vga.blue * 4)};
        });
    return target == Target::Free ? colours : atDepthOf(target, colours);
}

std::uint8_t nearestIndex(const Colours& colours, Rgb wanted, int first) {
    const auto distance = [wanted](Rgb colour) { return colourDistance(colour, wanted); };
    return std::uint8_t(std::ranges::min_element(colours.begin() + first, colours.end(), {}, distance) -
                        colours.begin());
}

Colours withAssortedColours(Colours colours, int first) {
    for (int step = 0; step < 64 && first + step < paletteSize; ++step) {
        const int mix = (63 + step * 37) % 64;
        colours[first + step] = {std::uint8_t(mix / 16 * 85), std::uint8_t(mix / 4 % 4 * 85),
                                 std::uint8_t(mix % 4 * 85)};
    }
    return colours;
}

} // namespace scrollwork
