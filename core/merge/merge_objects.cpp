#include "core/merge/three_way.h"

#include <set>

namespace scrollwork {
namespace {

std::string objectSubject(const Object& object) {
    return "the object at pixel " + std::to_string(object.bounds.x) + ',' + std::to_string(object.bounds.y);
}

std::set<ObjectId> idSet(const std::vector<Object>& objects) {
    std::set<ObjectId> ids;
    for (const Object& object : objects)
        ids.insert(object.id);
    return ids;
}

std::ptrdiff_t startsIn(const std::vector<Object>& objects) {
    return std::ranges::count(objects, ObjectKind::Start, &Object::kind);
}

/// In a file with no ids, a moved object looks like one deleted and one added. If neither side still has an object, a
/// side's new ones of that kind may be that object, and keeping them would undo the other side's edit. Returns those
/// of `side` that `other` lacks.
std::set<ObjectId> doubtfulAdditions(const std::vector<Object>& base, const std::vector<Object>& side,
                                     const std::vector<Object>& other) {
    const std::array ids{idSet(base), idSet(side), idSet(other)};
    std::set<ObjectKind> vanished;
    for (const Object& object : base)
        if (!ids[1].contains(object.id) && !ids[2].contains(object.id))
            vanished.insert(object.kind);
    std::set<ObjectId> doubtful;
    for (const Object& object : side)
        if (object.id.value >= firstDerivedUid && vanished.contains(object.kind) && !ids[0].contains(object.id) &&
            !ids[2].contains(object.id))
            doubtful.insert(object.id);
    return doubtful;
}

} // namespace

Object ThreeWay::object(Versions<Object> given) {
    const std::string subject = objectSubject(given.base);
    const auto together = [&](auto part) {
        const std::array parts{part(given.base), part(given.ours), part(given.theirs)};
        return whole(Versions<typename decltype(parts)::value_type>{parts[0], parts[1], parts[2]}, subject);
    };
    Object joined;
    members(given, joined, subject, &Object::id, &Object::name, &Object::facesLeft, &Object::toLevel, &Object::to,
            &Object::event, &Object::layer, &Object::isToLevelUnsure, &Object::tile, &Object::text, &Object::textSize,
            &Object::hidesPicture);
    joined.setGeometry(together([](const Object& each) { return each.geometry(); }));
    std::tie(joined.kind, joined.type) = together([](const Object& each) { return std::pair(each.kind, each.type); });
    joined.typeName = given.ours.type == given.theirs.type ? whole(given[&Object::typeName], subject)
                      : joined.type == given.ours.type     ? given.ours.typeName
                                                           : given.theirs.typeName;
    joined.fields = named(given[&Object::fields], &Member::name, "the field", " of " + subject);
    joined.foreign = named(given[&Object::foreign], &ForeignField::key, "the field", " of " + subject);
    joined.properties = properties(given[&Object::properties], subject);
    return joined;
}

ObjectList ThreeWay::objects(Versions<ObjectList> given) {
    if (!given.bothChanged())
        return whole(given, {});
    const std::array lists{given.base.identified(), given.ours.identified(), given.theirs.identified()};
    const Versions<std::vector<Object>> all{lists[0].all(), lists[1].all(), lists[2].all()};
    const auto sameIds = [](const auto& before, const auto& after) { return counterparts(before, after, &Object::id); };
    std::vector<Object> merged =
        list(all, sameIds, objectSubject, [this](Versions<Object> each) { return object(each); });

    const std::array doubtful{doubtfulAdditions(all.base, all.ours, all.theirs),
                              doubtfulAdditions(all.base, all.theirs, all.ours)};
    if (!doubtful[0].empty() || !doubtful[1].empty()) {
        const std::set<ObjectId>& dropped =
            resolve(doubtful[1], doubtful[0], {"objects with no uid, which both sides have moved or deleted"});
        std::erase_if(merged, [&](const Object& each) { return dropped.contains(each.id); });
    }
    if (startsIn(merged) > std::max({std::ptrdiff_t(1), startsIn(all.ours), startsIn(all.theirs)})) {
        const std::vector<Object>& winner = resolve(all.ours, all.theirs, {"the start, since each side has its own"});
        std::erase_if(merged, [&](const Object& each) {
            const auto kept = std::ranges::find(winner, each.id, &Object::id);
            return each.kind == ObjectKind::Start && (kept == winner.end() || kept->kind != ObjectKind::Start);
        });
    }
    // Files with no ids stay that way, as the script that wrote them expects.
    const auto hasIds = [](const ObjectList& objects) {
        return std::ranges::any_of(objects, [](const Object& each) { return bool(each.id); });
    };
    if (!hasIds(given.ours) && !hasIds(given.theirs))
        for (Object& each : merged)
            each.id = {};
    return merged;
}

} // namespace scrollwork
