#include "core/levels/objects.h"

#include "core/levels/events.h"

namespace scrollwork {
namespace {

struct Extent {
    int first;
    int end;
};

Extent draggedExtent(Extent extent, int side, int by, int step, Extent limits) {
    const int least = std::min(step, extent.end - extent.first);
    if (side < 0)
        return {std::min(std::max(extent.first + by, limits.first), extent.end - least), extent.end};
    if (side > 0)
        return {extent.first, std::max(std::min(extent.end + by, limits.end), extent.first + least)};
    by = std::max(std::min(by, limits.end - extent.end), limits.first - extent.first);
    return {extent.first + by, extent.end + by};
}

} // namespace

Object objectStandingIn(CellPos cell, ObjectKind kind, int tileSize) {
    const bool low = kind == ObjectKind::Walker || kind == ObjectKind::Hopper || kind == ObjectKind::Marker;
    const int rows = low || cell.y == 0 ? 1 : 2;
    Object object{.kind = kind, .bounds = pixelsOf(CellRect{cell.x, cell.y + 1 - rows, 1, rows}, tileSize)};
    if (kind == ObjectKind::Warp)
        object.to = bottomCentreOf(object.bounds) + PixelPos{(cell.x < 3 ? 3 : -3) * tileSize, 0};
    return object;
}

int placeObject(Level& level, Object object) {
    if (object.kind == ObjectKind::Start)
        std::erase_if(level.objects, [](const Object& other) { return other.kind == ObjectKind::Start; });
    level.objects.push_back(std::move(object));
    return int(level.objects.size()) - 1;
}

std::optional<int> objectAt(const Level& level, PixelPos pixel) {
    const auto areaOf = [&](int index) {
        return std::int64_t(level.objects[index].bounds.width) * level.objects[index].bounds.height;
    };
    std::optional<int> found;
    for (int index = 0; index < int(level.objects.size()); ++index)
        if (level.objects[index].bounds.contains(pixel) && (!found || areaOf(index) <= areaOf(*found)))
            found = index;
    return found;
}

void removeObject(Level& level, int index) {
    const std::uint8_t event = level.objects.at(index).event;
    level.objects.erase(level.objects.begin() + index);
    removeActionsIfUnfired(level, event);
}

PixelRect draggedBounds(PixelRect bounds, Grip grip, PixelPos by, int step, PixelRect limits) {
    const auto along = [&](int side, int distance) {
        return grip == Grip{} || side != 0 ? floorDiv(distance + step / 2, step) * step : 0;
    };
    const Extent across = draggedExtent({bounds.x, bounds.right()}, grip.across, along(grip.across, by.x), step,
                                        {limits.x, limits.right()});
    const Extent down = draggedExtent({bounds.y, bounds.bottom()}, grip.down, along(grip.down, by.y), step,
                                      {limits.y, limits.bottom()});
    return PixelRect::fromEdges(across.first, down.first, across.end, down.end);
}

void redirectWarp(Project& project, LevelId level, int index, LevelId toLevel) {
    const Level& destination = project.levels[toLevel ? toLevel : level];
    const auto start = std::ranges::find(destination.objects, ObjectKind::Start, &Object::kind);
    const PixelPos to = start == destination.objects.end() ? pixelsOf(destination.bounds(), project.tileSize).centre()
                                                           : bottomCentreOf(start->bounds);
    Object& warp = project.levels.edit(level).objects.at(index);
    warp.toLevel = toLevel == level ? LevelId{} : toLevel;
    warp.to = to;
}

} // namespace scrollwork
