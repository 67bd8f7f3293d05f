#include "core/rip/tile_reduction.h"

#include "core/model/true_colour.h"

#include <limits>

namespace scrollwork {
namespace {

constexpr std::size_t channelCount = 4;
/// Fixed, so that the compiler vectorises the comparison.
constexpr std::size_t runLength = 64;

struct RgbaTile {
    std::vector<std::uint8_t> channels;
    std::array<int, channelCount> totals{};
};

RgbaTile rgbaOf(const Image& pixels, const Colours& colours, std::optional<std::uint8_t> transparent) {
    RgbaTile rgba;
    const Image shown = inTrueColour(pixels, colours, transparent);
    rgba.channels.resize((shown.bytes() + runLength - 1) / runLength * runLength);
    std::uint8_t* channel = rgba.channels.data();
    for (const Pixel pixel : shown.colours()) {
        const Rgb colour = alphaOf(pixel) == 0 ? Rgb{128, 128, 128} : channelsOf(pixel);
        const std::array<std::uint8_t, channelCount> values{colour.red, colour.green, colour.blue,
                                                            std::uint8_t(alphaOf(pixel))};
        for (std::size_t which = 0; which < channelCount; ++which)
            rgba.totals[which] += * channel++ = values[which];
    }
    return rgba;
}

/// A lower bound on the difference under any flip.
int leastDifference(const RgbaTile& a, const RgbaTile& b) {
    int sum = 0;
    for (std::size_t which = 0; which < channelCount; ++which)
        sum += std::abs(a.totals[which] - b.totals[which]);
    return sum;
}

/// Stops early once the sum reaches `enough`.
int difference(const RgbaTile& a, const RgbaTile& b, int enough) {
    int sum = 0;
    for (std::size_t start = 0; start < a.channels.size() && sum < enough; start += runLength) {
        const std::uint8_t* first = a.channels.data() + start;
        const std::uint8_t* second = b.channels.data() + start;
        for (std::size_t index = 0; index < runLength; ++index)
            sum += std::abs(first[index] - second[index]);
    }
    return sum;
}

struct Candidate {
    int tile = 0;
    RgbaTile rgba;
    int error = std::numeric_limits<int>::max();
};

} // namespace

std::vector<TurnedTile> chooseReplacements(const std::vector<FoundTile>& tiles, TileBudget budget,
                                           const Colours& colours, std::optional<std::uint8_t> transparent,
                                           Progress& progress) {
    std::vector<TurnedTile> replacements(tiles.size());
    for (int tile = 0; tile < std::ssize(tiles); ++tile)
        replacements[tile].tile = tile;
    if (std::ssize(tiles) - budget.existing <= budget.most)
        return replacements;

    std::vector<Candidate> candidates;
    for (int tile = budget.existing; tile < std::ssize(tiles); ++tile)
        candidates.push_back({tile, rgbaOf(*tiles[tile].pixels, colours, transparent)});
    const auto keep = [&](int tile) {
        replacements[tile] = {tile};
        std::vector<RgbaTile> variants;
        for (const Flips flips : std::span(allFlips).first(budget.flips ? std::size(allFlips) : 1))
            variants.push_back(rgbaOf(tiles[tile].pixels->turned(flips), colours, transparent));
        for (Candidate& candidate : candidates) {
            const int least = leastDifference(candidate.rgba, variants.front());
            for (std::size_t turn = 0; turn < variants.size() && least < candidate.error; ++turn)
                if (const int error = difference(candidate.rgba, variants[turn], candidate.error);
                    error < candidate.error) {
                    candidate.error = error;
                    replacements[candidate.tile] = {tile, allFlips[turn]};
                }
        }
    };
    const auto cost = [&](const Candidate& candidate) {
        return std::int64_t(candidate.error) * tiles[candidate.tile].uses;
    };
    for (int turn = 0; turn < budget.existing + budget.most; ++turn) {
        progress.report(turn, budget.existing + budget.most);
        if (turn < budget.existing) {
            keep(turn);
            continue;
        }
        std::iter_swap(std::ranges::max_element(candidates, {}, cost), candidates.end() - 1);
        const int worst = candidates.back().tile;
        candidates.pop_back();
        keep(worst);
    }
    return replacements;
}

} // namespace scrollwork
