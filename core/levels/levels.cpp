#include "core/levels/levels.h"

#include "core/model/unused_name.h"

namespace scrollwork {
namespace {

LevelId insertAfter(Project& project, LevelId before, Level level) {
    level.name = unusedName(project.levels, level.name);
    const LevelId id = addWithUid(project, std::move(level));
    project.levels.move(id, project.levels.indexOf(before) + 1);
    return id;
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
    if (std::ranges::count(copy.objects, original, &Object::toLevel) > 0)
        for (Object& object : copy.objects.edit())
            if (object.toLevel == original)
                object.toLevel = {};
    return insertAfter(project, original, std::move(copy));
}

void removeLevel(Project& project, LevelId level) {
    if (project.levels.size() == 1)
        return;
    project.levels.remove(level);
    forgetDosFile(project, level.value);
    const auto leadsThere = [level](const Object& object) { return object.toLevel == level; };
    for (int index = 0; index < project.levels.size(); ++index)
        if (std::ranges::any_of(project.levels[index].objects, leadsThere))
            std::erase_if(project.levels.edit(index).objects.edit(), leadsThere);
}

} // namespace scrollwork
