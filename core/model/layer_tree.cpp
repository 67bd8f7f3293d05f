#include "core/model/layer_tree.h"

#include <map>

namespace scrollwork {

int firstLayerIn(const Level& level, int layer) {
    int first = layer;
    while (first > 0 && level.layers[first - 1].parent && level.layerIndexOf(level.layers[first - 1].parent) <= layer)
        --first;
    return first;
}

void mendLayerTree(std::vector<Layer>& layers) {
    std::map<LayerId, Layer*> byId;
    for (Layer& layer : layers)
        if (layer.id && !byId.emplace(layer.id, &layer).second)
            layer.id = {};
    for (Layer& layer : layers)
        if (const auto group = byId.find(layer.parent); group == byId.end() || group->second->kind != LayerKind::Group)
            layer.parent = {};
    for (Layer& layer : layers) {
        LayerId above = layer.parent;
        for (std::size_t step = 0; above && above != layer.id && step < layers.size(); ++step)
            above = byId[above]->parent;
        if (above == layer.id)
            layer.parent = {};
    }

    std::vector<Layer> ordered;
    const auto addAllIn = [&](const auto& self, LayerId group) -> void {
        for (const Layer& layer : layers)
            if (layer.parent == group) {
                if (layer.kind == LayerKind::Group && layer.id)
                    self(self, layer.id);
                ordered.push_back(layer);
            }
    };
    addAllIn(addAllIn, {});
    layers = std::move(ordered);
}

} // namespace scrollwork
