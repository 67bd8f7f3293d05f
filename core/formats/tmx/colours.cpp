#include "core/formats/tmx/colours.h"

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
const Picture* soleSheetOf(Conversion& conversion, const LibraryDraft& draft) {
    if (draft.tilesets.size() != 1 || !draft.tilesets[0]->sheet || draft.tilesets[0]->scalesToGrid ||
        draft.tint != untinted || !std::ranges::all_of(draft.entries, [&](const LibraryDraft::Entry& entry) {
            return conversion.map.tilesetOf(entry.gid) == draft.tilesets[0];
        }))
        return nullptr;
    const std::optional<Picture>& picture = conversion.art.rasterOf(*draft.tilesets[0]->sheet).indexed;
    return picture ? &*picture : nullptr;
}

std::optional<Indexing> keepIndices(Conversion& conversion, std::vector<LibraryDraft>& drafts,
                                    std::optional<std::uint8_t> backdrop) {
    const Picture* first = soleSheetOf(conversion, drafts[0]);
    int highest = 0;
    for (LibraryDraft& draft : drafts) {
        const Picture* sheet = soleSheetOf(conversion, draft);
        if (!sheet || sheet->colours != first->colours)
            return {};
        highest = std::max<int>(highest, std::ranges::max(sheet->image.pixels()));
        draft.library.transparent = sheet->transparent;
        for (int tile = 0; tile < draft.library.tileCount(); ++tile)
            draft.library.tiles[tile].pixels = sheet->image.copied(conversion.art.sourceOf(draft.entries[tile].gid));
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
    if (!conversion.map.isOurs)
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
void spreadPriorities(LibraryDraft& draft) {
    const std::vector<Tile>& tiles = draft.library.tiles;
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        for (const AnimationFrame& frame : tiles[tile].animation) {
            const ColourPriority least =
                &frame == tiles[tile].animation.data() ? ColourPriority::Seen : ColourPriority::Used;
            ColourPriority& priority = draft.entries[frame.tile].priority;
            priority = std::min(priority, std::max(least, draft.entries[tile].priority));
        }
}

/// The colours that `indices` lacks, of the tiles with this priority.
Histogram missingColours(Conversion& conversion, const std::vector<LibraryDraft>& drafts, ColourPriority priority,
                         const Histogram& indices) {
    Histogram histogram;
    for (const LibraryDraft& draft : drafts) {
        bool anyPartial = false;
        for (const LibraryDraft::Entry& entry : draft.entries)
            if (entry.priority == priority)
                for (const Rgba pixel : entry.pixels) {
                    anyPartial |= pixel.alpha > 0 && pixel.alpha < 255;
                    if (pixel.alpha >= leastOpaque)
                        ++histogram[packed(pixel.rgb())];
                }
        if (anyPartial)
            conversion.notes.add(QT_TRANSLATE_NOOP("Words", "partly transparent pixels are made opaque or clear"),
                                 draft.library.name);
    }
    std::erase_if(histogram, [&](const auto& entry) { return indices.contains(entry.first); });
    return histogram;
}

} // namespace

Indexing indexLibraries(Conversion& conversion, std::vector<LibraryDraft>& drafts,
                        std::optional<std::uint8_t> statedBackdrop) {
    if (const std::optional<Indexing> kept = keepIndices(conversion, drafts, statedBackdrop))
        return *kept;
    Indexing result;
    if (conversion.map.background)
        result = {{*conversion.map.background}, 0};
    std::ranges::for_each(drafts, spreadPriorities);

    Histogram indices;
    int next = 1;
    for (const ColourPriority priority : {ColourPriority::Seen, ColourPriority::Used, ColourPriority::Spare}) {
        const Histogram missing = missingColours(conversion, drafts, priority, indices);
        std::vector<Rgb> colours;
        if (int(missing.size()) <= paletteSize - next) {
            for (const auto& entry : missing)
                colours.push_back(unpacked(entry.first));
        } else {
            colours = reduced(missing, paletteSize - next);
            conversion.notes.add(
                priority == ColourPriority::Seen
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
    for (LibraryDraft& draft : drafts) {
        draft.library.transparent = 0;
        for (int tile = 0; tile < draft.library.tileCount(); ++tile) {
            Image image({side, side});
            std::ranges::transform(draft.entries[tile].pixels, image.pixels().begin(), [&](Rgba pixel) {
                if (pixel.alpha < leastOpaque)
                    return std::uint8_t(0);
                unsigned& index = indices[packed(pixel.rgb())];
                if (index == 0)
                    index = nearestIndex(result.colours, pixel.rgb(), 1);
                return std::uint8_t(index);
            });
            draft.library.tiles[tile].pixels = std::move(image);
        }
    }
    return result;
}

} // namespace scrollwork::tmx
