#include "core/merge/counterparts.h"
#include "core/base/hash.h"

#include <numeric>

namespace scrollwork {

namespace {

std::uint64_t hashOfCells(const Layer& layer) {
    std::uint64_t hash = 0;
    std::vector<Cell> row(layer.cells.size().width);
    for (int y = 0; y < layer.cells.size().height; ++y) {
        layer.cells.readRow({0, y}, row);
        for (const Cell cell : row)
            hash = mixHash(hash, cell.bits());
    }
    return hash;
}

/// The indices of the objects of one kind and name that were not matched by position.
struct Unmatched {
    std::vector<int> before;
    std::vector<int> after;
};

/// Reorders `longer` so that its item i is the nearest remaining object to item i of `shorter`.
void sortByNearest(const std::vector<Object>& few, const std::vector<int>& shorter, const std::vector<Object>& many,
                   std::vector<int>& longer) {
    constexpr std::size_t mostComparisons = 1 << 22;
    if (shorter.size() * longer.size() > mostComparisons)
        return;
    auto next = longer.begin();
    for (const int index : shorter) {
        const auto distance = [&](int other) {
            return std::abs(few[index].bounds.x - many[other].bounds.x) +
                   std::abs(few[index].bounds.y - many[other].bounds.y);
        };
        std::iter_swap(next, std::ranges::min_element(next, longer.end(), {}, distance));
        ++next;
    }
}

} // namespace

std::vector<int> unmatchedPositions(const Counterparts& found, std::size_t count) {
    std::vector<int> left(count);
    std::iota(left.begin(), left.end(), 0);
    for (const int index : found)
        if (index >= 0)
            left[index] = -1;
    std::erase(left, -1);
    return left;
}

Counterparts layerCounterparts(const std::vector<Layer>& before, const std::vector<Layer>& after) {
    return counterparts(before, after, &Layer::name, hashOfCells, [](const Layer& layer) { return layer.library; });
}

Counterparts objectCounterparts(const std::vector<Object>& before, const std::vector<Object>& after) {
    Counterparts found = counterparts(
        before, after, [](const Object& object) { return std::tie(object.kind, object.bounds.x, object.bounds.y); });
    std::map<std::pair<ObjectKind, std::string>, Unmatched> groups;
    for (const int index : unmatchedPositions(found, before.size()))
        groups[{before[index].kind, before[index].name}].before.push_back(index);
    for (int index = 0; index < std::ssize(after); ++index)
        if (found[index] < 0)
            groups[{after[index].kind, after[index].name}].after.push_back(index);
    for (auto& [name, group] : groups) {
        if (group.before.size() < group.after.size())
            sortByNearest(before, group.before, after, group.after);
        else if (group.before.size() > group.after.size())
            sortByNearest(after, group.after, before, group.before);
        for (std::size_t pair = 0; pair < std::min(group.before.size(), group.after.size()); ++pair)
            found[group.after[pair]] = group.before[pair];
    }
    return found;
}

void forEachChangedCell(const Grid& before, const Grid& after, const std::function<void(CellPos)>& visit) {
    const CellRect area = before.bounds().united(after.bounds());
    std::vector<Cell> was(area.width);
    std::vector<Cell> is(area.width);
    for (int y = 0; y < area.height; ++y) {
        before.readRow({0, y}, was);
        after.readRow({0, y}, is);
        for (int x = 0; x < area.width; ++x)
            if (was[x] != is[x])
                visit({x, y});
    }
}

} // namespace scrollwork
