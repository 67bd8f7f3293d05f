#include "core/model/object_type.h"

namespace scrollwork {

Rgb distinctColour(std::uint64_t number) {
    constexpr Rgb colours[] = {{0xff, 0xc1, 0x69}, {0x69, 0xff, 0xeb}, {0xff, 0x69, 0xe1}, {0xb4, 0xff, 0x69},
                               {0x7d, 0xa0, 0xff}, {0xff, 0x7d, 0x7d}, {0x69, 0xff, 0xa5}, {0xd2, 0x87, 0xff},
                               {0xff, 0xf5, 0x69}, {0x69, 0xcd, 0xff}, {0xff, 0x9b, 0x50}, {0xe6, 0xc3, 0xa5}};
    return colours[number % std::size(colours)];
}

const ObjectType& builtInType(ObjectKind kind) {
    const auto type = [](ObjectKind actsAs, const char* name, Rgb colour, Role sprite) {
        return ObjectType{.id = builtInTypeId(actsAs),
                          .name = name,
                          .colour = colour,
                          .actsAs = actsAs,
                          .limit = actsAs == ObjectKind::Start,
                          .sprite = sprite};
    };
    static const std::array<ObjectType, objectKindCount> types{
        type(ObjectKind::Start, "Start", {0x5b, 0xe3, 0x7d}, Role::Stand),
        type(ObjectKind::Checkpoint, "Checkpoint", {0x4f, 0xd8, 0xe8}, Role::Checkpoint),
        type(ObjectKind::Walker, "Walker", {0xff, 0x84, 0x70}, Role::Walker),
        type(ObjectKind::Hopper, "Hopper", {0xff, 0xa4, 0x5c}, Role::Hopper),
        type(ObjectKind::Exit, "Exit", {0xff, 0xd8, 0x4d}, Role::Exit),
        type(ObjectKind::Warp, "Warp", {0xc7, 0x9b, 0xff}, Role::Warp),
        type(ObjectKind::Trigger, "Trigger", {0xff, 0x8f, 0xd0}, Role::None),
        type(ObjectKind::Marker, "Marker", ObjectType().colour, Role::None),
    };
    return types[int(kind)];
}

const ObjectType* TypeCatalogue::find(TypeId id) const {
    const ObjectType* type = stored.find(id);
    return !type && id && isBuiltIn(id) ? &builtInType(ObjectKind(id.value - 1)) : type;
}

const ObjectType& TypeCatalogue::of(const Object& object) const {
    const ObjectType* type = find(typeIdOf(object));
    return type ? *type : builtInType(object.kind);
}

std::vector<const ObjectType*> TypeCatalogue::all() const {
    std::vector<const ObjectType*> types;
    for (int id = 1; id <= objectKindCount; ++id)
        types.push_back(find({id}));
    for (const ObjectType& type : stored)
        if (!isBuiltIn(type.id))
            types.push_back(&type);
    return types;
}

ObjectType& TypeCatalogue::edit(TypeId id) {
    if (!stored.contains(id))
        stored.append((*this)[id]);
    return stored.edit(id);
}

std::vector<const ObjectType*> ownTypesFirst(const TypeCatalogue& types) {
    std::vector<const ObjectType*> all = types.all();
    std::rotate(all.begin(), all.begin() + objectKindCount, all.end());
    return all;
}

} // namespace scrollwork
