#include "core/targets/dos/sheet_plan.h"

#include <cstring>
#include <map>
#include <set>

namespace scrollwork {
namespace {

/// The places that no wanted tile has, best last: past the library, blank, repeats of other tiles, and then the rest
/// from the end backwards.
std::vector<int> freeSlotsIn(const std::vector<bool>& taken, const std::vector<DosTile>& library) {
    std::vector<int> freeSlots;
    std::set<DosTile> seen;
    std::vector<int> fitness;
    const int count = int(library.size());
    for (int number = 0; number < count; ++number) {
        fitness.push_back(library[number] == DosTile() ? 2 : !seen.insert(library[number]).second);
        if (!taken[number])
            freeSlots.push_back(number);
    }
    std::ranges::stable_sort(freeSlots, {}, [&](int number) { return fitness[number]; });
    for (int number = int(taken.size()) - 1; number >= count; --number)
        if (!taken[number])
            freeSlots.push_back(number);
    return freeSlots;
}

} // namespace

bool DosTile::operator<(const DosTile& other) const {
    const int order = std::memcmp(pixels.data(), other.pixels.data(), pixels.size());
    return order != 0 ? order < 0 : attributes < other.attributes;
}

DosTile dosTileOf(const FlatTile& tile, const DosPlane& plane, const ColourMap& colours) {
    DosTile result{.attributes = tile.attributes};
    std::ranges::transform(tile.pixels, result.pixels.begin(), [&](std::uint16_t pixel) -> std::uint8_t {
        if (pixel == FlatTile::clear)
            return 0;
        return plane.opaque ? colours.indices[pixel] : colours.opaqueIndex(pixel);
    });
    return result;
}

std::optional<SheetPlan> planSheet(const DosPlane& plane, const std::vector<WantedTile>& wanted,
                                   const std::vector<DosTile>& library) {
    SheetPlan plan{library};
    plan.tiles.resize(plane.tileCount);
    std::vector<bool> taken(plane.tileCount);
    std::map<DosTile, int> numberOf;
    const auto place = [&](const DosTile& tile, int number) {
        plan.tiles[number] = tile;
        taken[number] = true;
        numberOf.emplace(tile, number);
    };

    for (const auto& [tile, number] : wanted) {
        if (!number || *number >= plane.tileCount)
            continue;
        if (taken[*number] && plan.tiles[*number] != tile)
            return {};
        place(tile, *number);
    }
    for (int number = 0; number < int(library.size()); ++number)
        if (!taken[number])
            numberOf.emplace(library[number], number);
    for (const WantedTile& each : wanted)
        if (const auto known = numberOf.find(each.tile); !each.number && known != numberOf.end())
            taken[known->second] = true;

    std::vector<int> freeSlots = freeSlotsIn(taken, library);
    for (const auto& [tile, number] : wanted) {
        if (!number && !numberOf.contains(tile)) {
            if (freeSlots.empty())
                return {};
            if (plan.tiles[freeSlots.back()] != DosTile())
                plan.displaced.push_back(freeSlots.back());
            place(tile, freeSlots.back());
            freeSlots.pop_back();
        }
        plan.numbers.push_back(number ? *number : numberOf[tile]);
    }
    return plan;
}

DosSheet drawSheet(const DosPlane& plane, const SheetPlan& plan) {
    DosSheet sheet{.pixels = Image(plane.sheetSize)};
    Image pixels({dosTileSize, dosTileSize});
    for (int number = 0; number < plane.tileCount; ++number) {
        std::ranges::copy(plan.tiles[number].pixels, pixels.pixels().begin());
        sheet.pixels.overwrite(plane.rectOf(number).corner(), pixels, pixels.bounds());
        sheet.attributes.push_back(plan.tiles[number].attributes);
    }
    return sheet;
}

} // namespace scrollwork
