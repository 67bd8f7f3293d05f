#pragma once

#include "core/model/level.h"

#include <functional>
#include <map>
#include <tuple>

/// Matches the items of two versions of a list, even if they have changed.
namespace scrollwork {

/// For each item of a list, the position of its counterpart in the other, or -1.
using Counterparts = std::vector<int>;

/// Pairs items that agree in the first of `traits`, in order, then the remaining ones by the second, and so on. Each
/// trait returns a sortable key.
template <class List, class... Traits>
Counterparts counterparts(const List& before, const List& after, Traits... traits) {
    Counterparts found(after.size(), -1);
    std::vector<bool> taken(before.size());
    const auto pairBy = [&](auto trait) {
        std::multimap<std::decay_t<decltype(std::invoke(trait, before[0]))>, int> waiting;
        for (int index = 0; index < int(before.size()); ++index)
            if (!taken[index])
                waiting.emplace(std::invoke(trait, before[index]), index);
        for (int index = 0; index < int(after.size()); ++index) {
            if (found[index] >= 0)
                continue;
            const auto key = std::invoke(trait, after[index]);
            if (const auto first = waiting.lower_bound(key); first != waiting.end() && first->first == key) {
                taken[found[index] = first->second] = true;
                waiting.erase(first);
            }
        }
    };
    (pairBy(traits), ...);
    return found;
}

/// The positions in a list of `count` items that `found` does not refer to.
std::vector<int> unmatchedPositions(const Counterparts& found, std::size_t count);

/// Matches by id. Layers with none match by name or by cells, unless the two disagree.
Counterparts layerCounterparts(const std::vector<Layer>& before, const std::vector<Layer>& after);
/// For showing differences: by id and then, for objects with none, by kind and name. A merge makes no such guess.
Counterparts objectCounterparts(const ObjectList& before, const ObjectList& after);

/// Visits the cells that differ, by rows. Beyond its edges a grid counts as empty.
void forEachChangedCell(const Grid& before, const Grid& after, const std::function<void(CellPos)>& visit);

/// The same for the tiles of all libraries. A layer's own library counts as the same one in both.
void forEachChangedCell(const Layer& before, const Layer& after, const std::function<void(CellPos)>& visit);

/// The layer's tile there, with no library for the layer's own.
LibraryCell tileForComparing(const Layer& layer, CellPos pos);

} // namespace scrollwork
