#include "core/levels/levels.h"

#include "core/model/unused_name.h"

namespace scrollwork {
namespace {

LevelId insertAfter(Project& project, LevelId before, Level level) {
    level.name = unusedName(project.levels, level.name);
    const LevelId id = add(project, std::move(level));
    project.levels.move(id, project.levels.indexOf(before) + 1);
    return id;
}

void shiftLayer(Level& level, int from, int to) {
    Layer layer = std::move(level.layers[from]);
    level.layers.erase(level.layers.begin() + from);
    level.layers.insert(level.layers.begin() + to, std::move(layer));
}

} // namespace

CellSize defaultLevelSize(const Project& project) {
    const CellRect screen = cellsUnder(PixelRect::at({}, project.screen), project.tileSize);
    return {std::clamp(4 * screen.width, 22, 240), std::clamp(2 * screen.height, 15, 200)};
}

LevelId addLevel(Project& project, LevelId like) {
    const Level& model = project.levels[like];
    const LibraryId background = model.layers[model.backgroundLayer()].library;
    const auto front = std::ranges::find(model.layers, Depth::Front, &Layer::depth);
    const Grid empty(defaultLevelSize(project));
    return insertAfter(project, like,
                       {.name = "Level " + std::to_string(project.levels.size() + 1),
                        .palette = model.palette,
                        .sprites = model.sprites,
                        .backdrop = model.backdrop,
                        .layers = {{.name = "Background", .cells = empty, .library = background},
                                   {.name = "Foreground",
                                    .cells = empty,
                                    .library = front == model.layers.end() ? background : front->library,
                                    .depth = Depth::Front}}});
}

LevelId duplicateLevel(Project& project, LevelId original) {
    Level copy = project.levels[original];
    for (Object& object : copy.objects)
        if (object.toLevel == original)
            object.toLevel = {};
    return insertAfter(project, original, std::move(copy));
}

void removeLevel(Project& project, LevelId level) {
    if (project.levels.size() == 1)
        return;
    project.levels.remove(level);
    forgetDosFile(project, level.value);
    if (std::ranges::max(project.levels.ids()) < level)
        project.retiredId = std::max(project.retiredId, level.value);
    const auto leadsThere = [level](const Object& object) { return object.toLevel == level; };
    for (int index = 0; index < project.levels.size(); ++index)
        if (std::ranges::any_of(project.levels[index].objects, leadsThere))
            std::erase_if(project.levels.edit(index).objects, leadsThere);
}

void addLayer(Level& level, int above) {
    const Layer& model = level.layers[above];
    Layer layer{.name = unusedName(level.layers, "Layer " + std::to_string(level.layerCount() + 1)),
                .cells = Grid(level.size()),
                .library = model.library,
                .depth = model.depth};
    level.layers.insert(level.layers.begin() + above + 1, std::move(layer));
}

void duplicateLayer(Level& level, int original) {
    Layer copy = level.layers[original];
    copy.name = unusedName(level.layers, copy.name);
    level.layers.insert(level.layers.begin() + original + 1, std::move(copy));
}

void removeLayer(Level& level, int layer) {
    if (level.layerCount() > 1)
        level.layers.erase(level.layers.begin() + layer);
}

void moveLayer(Level& level, int from, int to) {
    shiftLayer(level, from, to);
    Depth& depth = level.layers[to].depth;
    const auto place = level.layers.begin() + to;
    if (depth == Depth::Behind && std::ranges::count(level.layers.begin(), place, Depth::Front, &Layer::depth) > 0)
        depth = Depth::Front;
    else if (depth == Depth::Front && std::ranges::count(place, level.layers.end(), Depth::Behind, &Layer::depth) > 0)
        depth = Depth::Behind;
}

int setLayerDepth(Level& level, int layer, Depth depth) {
    level.layers[layer].depth = depth;
    int place = layer;
    for (int other = layer + 1; depth == Depth::Front && other < level.layerCount(); ++other)
        if (level.layers[other].depth == Depth::Behind)
            place = other;
    for (int other = layer - 1; depth == Depth::Behind && other >= 0; --other)
        if (level.layers[other].depth == Depth::Front)
            place = other;
    shiftLayer(level, layer, place);
    return place;
}

std::vector<int> editableLayers(const Level& level) {
    std::vector<int> layers;
    for (int index = 0; index < level.layerCount(); ++index)
        if (!level.layers[index].hidden && !level.layers[index].locked)
            layers.push_back(index);
    return layers;
}

} // namespace scrollwork
