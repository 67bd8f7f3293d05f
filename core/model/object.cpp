#include "core/model/object.h"

#include "core/base/hash.h"

#include <unordered_map>

namespace scrollwork {
namespace {

bool lacksId(const Object& object) {
    return !object.id;
}

std::unordered_set<int> idsOf(const std::vector<Object>& objects) {
    std::unordered_set<int> ids(2 * objects.size());
    for (const Object& object : objects)
        ids.insert(object.id.value);
    return ids;
}

/// Only what tells an object from all others may identify it: a name that no other has, or else its place.
void deriveIds(std::vector<Object>& objects) {
    std::unordered_map<std::string_view, int> uses;
    for (const Object& object : objects)
        ++uses[object.name];
    std::unordered_set<int> taken = idsOf(objects);
    for (Object& object : objects) {
        if (object.id)
            continue;
        Hash hash;
        hash.add(object.kind);
        if (!object.name.empty() && uses[object.name] == 1)
            hash.addText(object.name);
        else
            hash.add(object.bounds.corner());
        object.id = {takeDerivedUid(hash.value(), taken)};
    }
}

} // namespace

Box Object::box() const {
    return {bounds.x + fraction.x, bounds.y + fraction.y, bounds.width + fraction.width,
            bounds.height + fraction.height};
}

void Object::setBox(Box exact) {
    const PixelPos size = exact.size().rounded();
    bounds = PixelRect::at(exact.corner().rounded(), {size.x, size.y});
    fraction = {exact.x - bounds.x, exact.y - bounds.y, exact.width - bounds.width, exact.height - bounds.height};
}

void Object::setGeometry(Shape from) {
    shape = from.kind;
    setBox(from.box);
    rotation = from.rotation;
    points = std::move(from.points);
}

PixelRect Object::extent() const {
    const PixelRect around = rotation == 0 && fraction == Box() ? bounds : geometry().extent();
    return {around.x, around.y, std::max(1, around.width), std::max(1, around.height)};
}

PixelRect boundsInPlay(const Object& object, int tileSize) {
    if (object.shape == ShapeKind::Point)
        return {object.bounds.x - tileSize / 2, object.bounds.y - tileSize, tileSize, tileSize};
    return object.rotation == 0 ? object.bounds : object.extent();
}

int ObjectList::indexOf(ObjectId id) const {
    const auto found = std::ranges::find(all(), id, &Object::id);
    return !id || found == end() ? -1 : int(found - begin());
}

ObjectList ObjectList::identified() const {
    ObjectList copy = *this;
    if (std::ranges::any_of(all(), lacksId))
        copy.edit();
    return copy;
}

std::vector<Object>& ObjectList::edit() {
    std::vector<Object>& objects = m_objects.edit();
    if (std::ranges::any_of(objects, lacksId))
        deriveIds(objects);
    return objects;
}

void appendObjects(ObjectList& list, std::vector<Object> added) {
    if (added.empty())
        return;
    std::vector<Object>& objects = list.edit();
    std::unordered_set<int> taken = idsOf(objects);
    std::unordered_map<int, ObjectId> replaced;
    for (Object& object : added)
        if (!object.id || !taken.insert(object.id.value).second) {
            const ObjectId fresh = unusedUid<Object>([&](ObjectId id) { return !taken.insert(id.value).second; });
            replaced[std::exchange(object.id, fresh).value] = fresh;
        }
    const auto follow = [&](Reference& reference) {
        if (const auto found = replaced.find(reference.object.value); !reference.level && found != replaced.end())
            reference.object = found->second;
    };
    for (Object& object : added)
        Object::forEachValue(object, [&](Value& value) { editReferences(value, follow); });
    std::ranges::move(added, std::back_inserter(objects));
}

bool sameButForId(Object a, const Object& b) {
    a.id = b.id;
    return a == b;
}

} // namespace scrollwork
