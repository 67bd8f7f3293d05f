#include "core/levels/object_groups.h"

namespace scrollwork {
namespace {

PixelRect boundsOfGroup(const Level& level, const ObjectGroup& group) {
    PixelRect bounds;
    for (const int index : group)
        bounds = bounds.united(level.objects.at(index).bounds);
    return bounds;
}

} // namespace

ObjectGroup objectsTouching(const Level& level, PixelRect area) {
    ObjectGroup group;
    for (int index = 0; index < std::ssize(level.objects); ++index)
        if (level.objects[index].bounds.intersects(area))
            group.push_back(index);
    return group;
}

void moveObjects(Level& level, const ObjectGroup& group, PixelPos by, int step, int tileSize) {
    const PixelRect bounds = boundsOfGroup(level, group);
    const PixelPos shift =
        draggedBounds(bounds, {}, by, step, pixelsOf(level.bounds(), tileSize)).corner() - bounds.corner();
    for (const int index : group)
        level.objects[index].bounds = level.objects[index].bounds.moved(shift);
}

ObjectGroup duplicateObjects(Level& level, const ObjectGroup& group, int tileSize) {
    ObjectGroup copies;
    for (const int index : group)
        if (level.objects.at(index).kind != ObjectKind::Start)
            copies.push_back(placeObject(level, level.objects[index]));
    if (copies.empty())
        return copies;

    const PixelRect bounds = boundsOfGroup(level, copies);
    const int distance = ceilDiv(bounds.width, tileSize) * tileSize;
    const bool fitsOnRight = bounds.right() + distance <= level.size().width * tileSize;
    moveObjects(level, copies, {fitsOnRight ? distance : -distance, 0}, 1, tileSize);
    return copies;
}

void removeObjects(Level& level, const ObjectGroup& group) {
    std::for_each(group.rbegin(), group.rend(), [&](int index) { removeObject(level, index); });
}

} // namespace scrollwork
