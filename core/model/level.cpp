#include "core/model/level.h"

#include "core/base/hash.h"

#include <numeric>

namespace scrollwork {

int Level::layerIndexOf(LayerId layer) const {
    const auto found = layer ? std::ranges::find(layers, layer, &Layer::id) : layers.end();
    return found == layers.end() ? -1 : int(found - layers.begin());
}

bool Level::hasInherited(int layer, bool Layer::*flag) const {
    for (; layer >= 0; layer = layerIndexOf(layers[layer].parent))
        if (layers[layer].*flag)
            return true;
    return false;
}

int Level::backgroundLayer() const {
    int first = 0;
    for (int index = layerCount() - 1; index >= 0; --index) {
        if (layers[index].kind != LayerKind::Tiles)
            continue;
        if (layers[index].depth == Depth::Behind && !layers[index].parallax.any())
            return index;
        first = index;
    }
    return first;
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

void identifyLayers(std::vector<Layer>& layers) {
    std::unordered_set<int> taken;
    for (const Layer& layer : layers)
        if (layer.id)
            taken.insert(layer.id.value);
    for (Layer& layer : layers)
        if (!layer.id)
            layer.id = {takeDerivedUid(Hash().addText(layer.name).value(), taken)};
}

} // namespace scrollwork
