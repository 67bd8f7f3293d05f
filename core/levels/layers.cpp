#include "core/levels/layers.h"

#include "core/levels/object_groups.h"
#include "core/model/layer_looks.h"
#include "core/model/unused_name.h"

#include <map>

namespace scrollwork {
namespace {

LayerId unusedLayerId(const Level& level) {
    return unusedUid<Layer>([&](LayerId id) { return level.layerIndexOf(id) >= 0; });
}

/// Moves the layer and all that it holds to just before index `before`. Returns its new index.
int shiftLayer(Level& level, int layer, int before) {
    const int first = firstLayerIn(level, layer);
    const auto at = [&](int index) { return level.layers.begin() + index; };
    if (before > layer) {
        std::rotate(at(first), at(layer + 1), at(before));
        return before - 1;
    }
    before = std::min(before, first);
    std::rotate(at(before), at(first), at(layer + 1));
    return before + layer - first;
}

bool isDrawnAt(const Layer& layer, Depth depth) {
    return layer.kind != LayerKind::Group && layer.depth == depth;
}

} // namespace

int addLayer(Level& level, int above, LayerKind kind) {
    constexpr const char* nouns[] = {"Layer", "Objects", "Image", "Group"};
    identifyLayers(level.layers);
    const Layer& model = level.layers[above];
    const std::string noun = nouns[int(kind)];
    Layer layer{.name =
                    unusedName(level.layers,
                               kind == LayerKind::Tiles ? noun + ' ' + std::to_string(level.layerCount() + 1) : noun),
                .cells = Grid(level.size()),
                .library = model.library,
                .depth = model.depth == Depth::Unseen && kind != LayerKind::Tiles ? Depth::Behind : model.depth,
                .id = unusedLayerId(level),
                .kind = kind,
                .parent = model.parent};
    level.layers.insert(level.layers.begin() + above + 1, std::move(layer));
    return above + 1;
}

int groupLayer(Level& level, int layer) {
    const int group = addLayer(level, layer, LayerKind::Group);
    level.layers[layer].parent = level.layers[group].id;
    return group;
}

int duplicateLayer(Level& level, int original) {
    const int first = firstLayerIn(level, original);
    const int count = original + 1 - first;
    if (level.layerCount() + count > maxLayers)
        return original;
    identifyLayers(level.layers);
    std::map<LayerId, LayerId> copyOf;
    for (int index = original; index >= first; --index) {
        Layer copy = level.layers[index];
        const LayerId id = copyOf[copy.id] = unusedLayerId(level);
        copy.id = id;
        copy.name = unusedName(level.layers, copy.name);
        copy.parent = index == original ? copy.parent : copyOf[copy.parent];
        level.layers.insert(level.layers.begin() + original + 1, std::move(copy));
    }
    std::vector<Object> copies;
    for (const Object& object : level.objects)
        if (copyOf.contains(object.layer) && object.kind != ObjectKind::Start)
            copies.emplace_back(object).layer = copyOf[object.layer];
    appendObjects(level.objects, std::move(copies));
    return original + count;
}

void renameLayer(Level& level, int layer, std::string name) {
    if (level.layers[layer].name == name)
        return;
    identifyLayers(level.layers);
    level.layers[layer].name = std::move(name);
}

bool canRemoveLayer(const Level& level, int layer) {
    const auto tileLayersIn = [&](int first, int end) {
        return std::ranges::count(level.layers.begin() + first, level.layers.begin() + end, LayerKind::Tiles,
                                  &Layer::kind);
    };
    return tileLayersIn(firstLayerIn(level, layer), layer + 1) < tileLayersIn(0, level.layerCount());
}

void removeLayer(Level& level, int layer) {
    if (!canRemoveLayer(level, layer))
        return;
    identifyLayers(level.layers);
    const int first = firstLayerIn(level, layer);
    ObjectGroup held;
    for (int index = 0; index < std::ssize(level.objects); ++index)
        if (const int holder = level.layerIndexOf(level.objects[index].layer); holder >= first && holder <= layer)
            held.push_back(index);
    removeObjects(level, held);
    level.layers.erase(level.layers.begin() + first, level.layers.begin() + layer + 1);
}

int moveLayer(Level& level, int layer, LayerId group, int before) {
    const int first = firstLayerIn(level, layer);
    const int holder = level.layerIndexOf(group);
    if ((holder >= first && holder <= layer) ||
        (group == level.layers[layer].parent && before >= first && before <= layer + 1))
        return layer;
    identifyLayers(level.layers);
    const int moved = shiftLayer(level, layer, before);
    level.layers[moved].parent = group;

    const auto start = level.layers.begin() + moved - (layer - first);
    const auto end = level.layers.begin() + moved + 1;
    const bool isAboveFront =
        std::any_of(level.layers.begin(), start, [](const Layer& each) { return isDrawnAt(each, Depth::Front); });
    const bool isUnderBehind =
        std::any_of(end, level.layers.end(), [](const Layer& each) { return isDrawnAt(each, Depth::Behind); });
    for (auto each = start; each != end; ++each)
        if (each->depth == Depth::Behind && isAboveFront)
            each->depth = Depth::Front;
        else if (each->depth == Depth::Front && isUnderBehind)
            each->depth = Depth::Behind;
    return moved;
}

int raiseLayer(Level& level, int layer) {
    const LayerId group = level.layers[layer].parent;
    for (int above = layer + 1; above < level.layerCount(); ++above)
        if (const Layer& other = level.layers[above]; other.parent == group || (group && other.id == group))
            return moveLayer(level, layer, other.parent, above + 1);
    return layer;
}

int lowerLayer(Level& level, int layer) {
    const LayerId group = level.layers[layer].parent;
    const int first = firstLayerIn(level, layer);
    if (first > 0 && level.layers[first - 1].parent == group)
        return moveLayer(level, layer, group, firstLayerIn(level, first - 1));
    return group ? moveLayer(level, layer, level.layers[level.layerIndexOf(group)].parent, first) : layer;
}

int setLayerDepth(Level& level, int layer, Depth depth) {
    if (level.layers[layer].depth == depth)
        return layer;
    for (int index = firstLayerIn(level, layer); index <= layer; ++index)
        level.layers[index].depth = depth;
    if (std::ranges::count(level.layers, LayerKind::Group, &Layer::kind) > 0)
        return layer;
    int before = layer;
    for (int other = layer + 1; depth == Depth::Front && other < level.layerCount(); ++other)
        if (level.layers[other].depth == Depth::Behind)
            before = other + 1;
    for (int other = layer - 1; depth == Depth::Behind && other >= 0; --other)
        if (level.layers[other].depth == Depth::Front)
            before = other;
    return shiftLayer(level, layer, before);
}

void moveObjectsWithLayers(Level& level, const Level& before) {
    const std::vector<LayerLook> was = layerLooks(before);
    const std::vector<LayerLook> is = layerLooks(level);
    for (int index = 0; index < level.layerCount(); ++index) {
        const LayerId id = level.layers[index].id;
        const int old = before.layerIndexOf(id);
        if (old < 0 || level.layers[index].kind != LayerKind::Objects || was[old].offset == is[index].offset)
            continue;
        const Vertex shift = is[index].offset - was[old].offset;
        for (Object& object : level.objects.edit())
            if (const Box box = object.box(); object.layer == id)
                object.setBox({box.x + shift.x, box.y + shift.y, box.width, box.height});
    }
}

std::vector<int> editableLayers(const Level& level) {
    std::vector<int> layers;
    for (int index = 0; index < level.layerCount(); ++index)
        if (level.layers[index].kind == LayerKind::Tiles && !level.isHidden(index) && !level.isLocked(index))
            layers.push_back(index);
    return layers;
}

} // namespace scrollwork
