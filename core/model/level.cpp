#include "core/model/level.h"

#include <numeric>

namespace scrollwork {

int Level::backgroundLayer() const {
    for (int index = layerCount() - 1; index > 0; --index)
        if (layers[index].depth == Depth::Behind && !layers[index].parallax.any())
            return index;
    return 0;
}

bool Level::warpsElsewhere() const {
    return std::ranges::any_of(objects, [this](const Object& object) {
        return object.kind == ObjectKind::Warp && object.toLevel && object.toLevel != id;
    });
}

std::vector<int> Level::drawingOrder() const {
    std::vector<int> order(layers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int index) { return layers[index].depth; });
    return order;
}

} // namespace scrollwork
