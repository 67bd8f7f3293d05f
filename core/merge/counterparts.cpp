#include "core/merge/counterparts.h"

#include <numeric>

namespace scrollwork {

namespace {

/// The only layer that is not `taken` and passes `test`; -1 if there is none, or more than one.
template <class Test>
int onlyLayer(const std::vector<bool>& taken, Test test) {
    int found = -1;
    for (int index = 0; index < std::ssize(taken); ++index)
        if (!taken[index] && test(index) && std::exchange(found, index) >= 0)
            return -1;
    return found;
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
    std::array identified{before, after};
    std::ranges::for_each(identified, identifyLayers);
    Counterparts found(after.size(), -1);
    std::vector<bool> takenBefore(before.size());
    std::vector<bool> takenAfter(after.size());
    // Pairs the layers that `same` links to each other and to no third.
    const auto pairUnique = [&](auto same) {
        for (int is = 0; is < std::ssize(after); ++is)
            if (const int was = takenAfter[is] ? -1 : onlyLayer(takenBefore, [&](int each) { return same(each, is); });
                was >= 0 && onlyLayer(takenAfter, [&](int each) { return same(was, each); }) == is)
                takenBefore[found[is] = was] = takenAfter[is] = true;
    };
    pairUnique([&](int was, int is) {
        return (before[was].id || after[is].id) && identified[0][was].id == identified[1][is].id;
    });
    // A random id marks a layer that is new. A derived one may come from a name that a script had changed.
    const auto mayMatch = [&](int was, int is) {
        const auto isRandom = [](LayerId id) { return id && id.value < firstDerivedUid; };
        return !(before[was].id && after[is].id) && !isRandom(after[is].id);
    };
    const auto sameName = [&](int was, int is) { return mayMatch(was, is) && before[was].name == after[is].name; };
    const auto sameCells = [&](int was, int is) {
        return mayMatch(was, is) && before[was].cells == after[is].cells && !after[is].cells.isBlank();
    };
    const auto sameBoth = [&](int was, int is) { return sameName(was, is) && before[was].cells == after[is].cells; };
    pairUnique(sameBoth);
    // Layers of one name are alike to a script too, so in a list that has kept its names they go by their order.
    if (std::ranges::equal(before, after, {}, &Layer::name, &Layer::name))
        pairUnique([&](int was, int is) { return was == is && mayMatch(was, is); });
    pairUnique([&](int was, int is) { return sameName(was, is) || sameCells(was, is); });
    return found;
}

Counterparts objectCounterparts(const ObjectList& before, const ObjectList& after) {
    const auto guess = [](const Object& object) {
        return std::tuple(object.id.value >= firstDerivedUid ? ObjectId() : object.id, object.kind, object.name);
    };
    return counterparts(before.identified(), after.identified(), &Object::id, guess);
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

LibraryCell tileForComparing(const Layer& layer, CellPos pos) {
    const LibraryCell tile = layer.at(pos);
    return {tile.library == layer.library ? LibraryId() : tile.library, tile.cell};
}

void forEachChangedCell(const Layer& before, const Layer& after, const std::function<void(CellPos)>& visit) {
    if (before.extraCells == after.extraCells)
        return forEachChangedCell(before.cells, after.cells, visit);
    forEachPoint(before.cells.bounds().united(after.cells.bounds()), [&](CellPos pos) {
        if (tileForComparing(before, pos) != tileForComparing(after, pos))
            visit(pos);
    });
}

} // namespace scrollwork
