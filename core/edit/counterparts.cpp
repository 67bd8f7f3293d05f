#include "core/edit/counterparts.h"

#include <numeric>

namespace scrollwork {

std::vector<int> leftOver(const Counterparts& found, std::size_t count) {
    std::vector<int> left(count);
    std::iota(left.begin(), left.end(), 0);
    for (const int index : found)
        if (index >= 0)
            left[index] = -1;
    std::erase(left, -1);
    return left;
}

Counterparts layerCounterparts(const std::vector<Layer>& before, const std::vector<Layer>& after) {
    return counterparts(before, after, &Layer::name, [](const Layer& layer) { return layer.library; });
}

Counterparts objectCounterparts(const std::vector<Object>& before, const std::vector<Object>& after) {
    return counterparts(
        before, after, [](const Object& object) { return std::tie(object.kind, object.bounds.x, object.bounds.y); },
        [](const Object& object) { return std::tie(object.kind, object.name); });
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
