#include "core/levels/object_groups.h"

#include "core/levels/events.h"
#include "core/paint/blocks.h"

#include <map>
#include <numeric>
#include <set>

namespace scrollwork {
namespace {

/// Takes the group out, in one pass however large it is.
std::vector<Object> liftGroup(Level& level, const ObjectGroup& group) {
    std::vector<Object> lifted;
    lifted.reserve(group.size());
    std::vector<Object>& objects = level.objects.edit();
    std::size_t kept = 0;
    for (std::size_t index = 0; index < objects.size(); ++index)
        if (lifted.size() < group.size() && group[lifted.size()] == int(index))
            lifted.push_back(std::move(objects[index]));
        else if (kept++ != index)
            objects[kept - 1] = std::move(objects[index]);
    objects.resize(kept);
    return lifted;
}

} // namespace

PixelRect extentOf(const Level& level, const ObjectGroup& group) {
    PixelRect extent;
    for (const int index : group)
        extent = extent.united(level.objects[index].extent());
    return extent;
}

ObjectGroup objectsTouching(const Level& level, PixelRect area) {
    ObjectGroup group;
    for (int index = 0; index < std::ssize(level.objects); ++index)
        if (level.objects[index].extent().intersects(area) && level.isEditable(level.objects[index]))
            group.push_back(index);
    return group;
}

void moveObjects(Level& level, const ObjectGroup& group, PixelPos by, int step, int tileSize) {
    const PixelRect extent = extentOf(level, group);
    const PixelRect limits = pixelsOf(level.bounds(), tileSize).united(extent);
    const PixelPos shift = draggedBounds(extent, {}, by, step, limits).corner() - extent.corner();
    if (shift == PixelPos())
        return;
    std::vector<Object>& objects = level.objects.edit();
    for (const int index : group)
        objects[index].bounds = objects[index].bounds.moved(shift);
}

ObjectGroup duplicateObjects(Level& level, const ObjectGroup& group, const TypeCatalogue& types, int tileSize) {
    std::map<TypeId, int> counts;
    for (const Object& object : level.objects)
        ++counts[typeIdOf(object)];
    const ObjectList originals = level.objects.identified();
    std::vector<Object> added;
    for (const int index : group)
        if (const ObjectType& type = types.of(originals[index]);
            type.actsAs != ObjectKind::Start && (type.limit == 0 || counts[type.id]++ < type.limit))
            added.push_back(originals[index]);
    ObjectGroup copies(added.size());
    std::iota(copies.begin(), copies.end(), int(originals.size()));
    appendObjects(level.objects, std::move(added));

    const PixelRect extent = extentOf(level, copies);
    const int distance = ceilDiv(extent.width, tileSize) * tileSize;
    const bool fitsOnRight = extent.right() + distance <= level.size().width * tileSize;
    moveObjects(level, copies, {fitsOnRight ? distance : -distance, 0}, 1, tileSize);
    return copies;
}

void turnObjects(Level& level, const ObjectGroup& group, Flips flips) {
    const PixelRect extent = extentOf(level, group);
    const int spare = flips.diagonal ? (extent.width - extent.height) / 2 : 0;
    std::vector<Object>& objects = level.objects.edit();
    for (const int index : group) {
        turnObject(objects[index], flips, extent);
        objects[index].bounds = objects[index].bounds.moved({spare, -spare});
    }
}

void restackObjects(Level& level, const ObjectGroup& group, bool toFront) {
    const std::vector<Object> lifted = liftGroup(level, group);
    std::vector<Object>& objects = level.objects.edit();
    objects.insert(toFront ? objects.end() : objects.begin(), lifted.begin(), lifted.end());
}

void removeObjects(Level& level, const ObjectGroup& group) {
    if (group.empty())
        return;
    std::set<std::uint8_t> events;
    for (const Object& object : liftGroup(level, group))
        events.insert(object.event);
    for (const std::uint8_t event : events)
        removeActionsIfUnfired(level, event);
}

} // namespace scrollwork
