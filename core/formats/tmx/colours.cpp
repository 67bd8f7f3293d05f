#include "core/formats/tmx/colours.h"

#include "core/text/words.h"

#include <libimagequant.h>

namespace scrollwork::tmx {
namespace {

constexpr int leastOpaque = 128;

/// Counts by 0xRRGGBB.
using Histogram = std::unordered_map<int, unsigned>;

int packed(Rgb colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

Rgb unpacked(int colour) {
    return {std::uint8_t(colour >> 16), std::uint8_t(colour >> 8), std::uint8_t(colour)};
}

/// Fills spare entries with assorted colours, for the stand-in sprites and new art.
void fillSpareEntries(Colours& colours, int first) {
    for (int step = 0; step < 64 && first + step < paletteSize; ++step) {
        const int mix = (63 + step * 37) % 64;
        colours[first + step] = {std::uint8_t(mix / 16 * 85), std::uint8_t(mix / 4 % 4 * 85),
                                 std::uint8_t(mix % 4 * 85)};
    }
}

/// The indexed picture that all of the draft's tiles come from unchanged, or null.
const Picture* soleSheetOf(Conversion& conversion, const Bank& bank) {
    if (bank.tilesets.size() != 1 || !bank.tilesets[0]->sheet || bank.tilesets[0]->scalesToGrid ||
        bank.tint != untinted || !std::ranges::all_of(bank.entries, [&](const Bank::Entry& entry) {
            return conversion.map.tilesetOf(entry.gid) == bank.tilesets[0];
        }))
        return nullptr;
    const std::optional<Picture>& picture = conversion.art.rasterOf(*bank.tilesets[0]->sheet).indexed;
    return picture ? &*picture : nullptr;
}

std::optional<Indexing> keepIndices(Conversion& conversion, std::vector<Bank>& banks,
                                    std::optional<std::uint8_t> backdrop) {
    const Picture* first = soleSheetOf(conversion, banks[0]);
    int highest = 0;
    for (Bank& bank : banks) {
        const Picture* sheet = soleSheetOf(conversion, bank);
        if (!sheet || sheet->colours != first->colours)
            return {};
        highest = std::max<int>(highest, std::ranges::max(sheet->image.pixels()));
        bank.library.transparent = sheet->transparent;
        for (int tile = 0; tile < bank.library.tileCount(); ++tile)
            bank.library.tiles[tile].pixels = sheet->image.copied(conversion.art.sourceOf(bank.entries[tile].gid));
    }
    Indexing result{first->colours};
    int spare = paletteSize;
    while (spare > highest + 1 && result.colours[spare - 1] == Rgb())
        --spare;
    if (const std::optional<Rgb> colour = conversion.map.background) {
        int index = backdrop && result.colours[*backdrop] == *colour
                        ? *backdrop
                        : int(std::ranges::find(result.colours, *colour) - result.colours.begin());
        if (index == paletteSize && (index = highest + 1) == paletteSize)
            return {};
        result.colours[index] = *colour;
        result.backdrop = index;
        spare = std::max(spare, index + 1);
    }
    if (!conversion.map.properties.contains(key::signature))
        fillSpareEntries(result.colours, spare);
    return result;
}

std::vector<Rgb> reduced(const Histogram& histogram, int room) {
    std::vector<liq_histogram_entry> entries;
    for (const auto& [colour, count] : std::map(histogram.begin(), histogram.end()))
        entries.push_back({{unpacked(colour).red, unpacked(colour).green, unpacked(colour).blue, 255}, count});
    const std::unique_ptr<liq_attr, void (*)(liq_attr*)> options(liq_attr_create(), liq_attr_destroy);
    const std::unique_ptr<liq_histogram, void (*)(liq_histogram*)> counts(liq_histogram_create(options.get()),
                                                                          liq_histogram_destroy);
    liq_result* made = nullptr;
    if (liq_set_max_colors(options.get(), room) != LIQ_OK ||
        liq_histogram_add_colors(counts.get(), options.get(), entries.data(), int(entries.size()), 0) != LIQ_OK ||
        liq_histogram_quantize(counts.get(), options.get(), &made) != LIQ_OK)
        return {};
    const std::unique_ptr<liq_result, void (*)(liq_result*)> result(made, liq_result_destroy);
    const liq_palette* palette = liq_get_palette(made);
    std::vector<Rgb> colours;
    for (const liq_color& colour : std::span(palette->entries, palette->count))
        colours.push_back({colour.r, colour.g, colour.b});
    return colours;
}

/// Passes each tile's priority on to its animation frames. Only the first frame counts as visible in the map.
void spreadNeeds(Bank& bank) {
    const std::vector<Tile>& tiles = bank.library.tiles;
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        for (const AnimationFrame& frame : tiles[tile].animation) {
            const Need least = &frame == tiles[tile].animation.data() ? Need::Seen : Need::Used;
            Need& need = bank.entries[frame.tile].need;
            need = std::min(need, std::max(least, bank.entries[tile].need));
        }
}

/// The colours that `indices` lacks, of the tiles with this priority.
Histogram missingColours(Conversion& conversion, const std::vector<Bank>& banks, Need need, const Histogram& indices) {
    Histogram histogram;
    for (const Bank& bank : banks) {
        bool anyPartial = false;
        for (const Bank::Entry& entry : bank.entries)
            if (entry.need == need)
                for (const Rgba pixel : entry.pixels) {
                    anyPartial |= pixel.alpha > 0 && pixel.alpha < 255;
                    if (pixel.alpha >= leastOpaque)
                        ++histogram[packed(pixel.rgb())];
                }
        if (anyPartial)
            conversion.notes.add(QT_TRANSLATE_NOOP("Words", "partly transparent pixels are made opaque or clear"),
                                 bank.library.name);
    }
    std::erase_if(histogram, [&](const auto& entry) { return indices.contains(entry.first); });
    return histogram;
}

} // namespace

Indexing indexBanks(Conversion& conversion, std::vector<Bank>& banks, std::optional<std::uint8_t> statedBackdrop) {
    if (const std::optional<Indexing> kept = keepIndices(conversion, banks, statedBackdrop))
        return *kept;
    Indexing result;
    if (conversion.map.background)
        result = {{*conversion.map.background}, 0};
    std::ranges::for_each(banks, spreadNeeds);

    Histogram indices;
    int next = 1;
    for (const Need need : {Need::Seen, Need::Used, Need::Spare}) {
        const Histogram missing = missingColours(conversion, banks, need, indices);
        std::vector<Rgb> colours;
        if (int(missing.size()) <= paletteSize - next) {
            for (const auto& entry : missing)
                colours.push_back(unpacked(entry.first));
        } else {
            colours = reduced(missing, paletteSize - next);
            conversion.notes.add(
                need == Need::Seen
                    ? Words::tr("the map's %1 colours are reduced to 255").with(missing.size())
                    : QT_TRANSLATE_NOOP("Words",
                                        "tiles that the picture does not show get the nearest colours that fit"));
        }
        std::ranges::sort(colours);
        for (const Rgb colour : colours) {
            indices.emplace(packed(colour), next);
            result.colours[next++] = colour;
        }
    }
    fillSpareEntries(result.colours, next);

    const int side = conversion.art.side();
    for (Bank& bank : banks) {
        bank.library.transparent = 0;
        for (int tile = 0; tile < bank.library.tileCount(); ++tile) {
            Image image({side, side});
            std::ranges::transform(bank.entries[tile].pixels, image.pixels().begin(), [&](Rgba pixel) {
                if (pixel.alpha < leastOpaque)
                    return std::uint8_t(0);
                unsigned& index = indices[packed(pixel.rgb())];
                if (index == 0)
                    index = nearestIndex(result.colours, pixel.rgb(), 1);
                return std::uint8_t(index);
            });
            bank.library.tiles[tile].pixels = std::move(image);
        }
    }
    return result;
}

} // namespace scrollwork::tmx
