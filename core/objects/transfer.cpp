#include "core/objects/transfer.h"

#include "core/model/unused_name.h"
#include "core/objects/owners.h"
#include "core/objects/values.h"

namespace scrollwork {
namespace {

void adoptEnum(Project& into, const EnumType& theirs) {
    if (!into.enums.contains(theirs.id))
        into.enums.append({theirs.id, unusedName(into.enums, theirs.name), {}, theirs.foreign});
    for (const std::string& value : theirs.values)
        if (std::ranges::count(into.enums[theirs.id].values, value) == 0)
            into.enums.edit(theirs.id).values.push_back(value);
}

void adoptType(Project& into, const Project& from, const ObjectType& theirs) {
    if (!into.types.find(theirs.id)) {
        ObjectType type = theirs;
        type.name = unusedName(into.types.stored, type.name);
        type.picture.reset();
        type.fields.clear();
        into.types.stored.append(std::move(type));
    }
    for (const Field& field : theirs.fields) {
        const Fields& ours = into.types[theirs.id].fields;
        if (findField(ours, field.name) || std::ssize(ours) == maxFields)
            continue;
        adoptTypesOf(into, from, {field});
        if (!containsClass(into, field.type.members, theirs.id))
            into.types.edit(theirs.id).fields.push_back(field);
    }
}

} // namespace

void adoptTypesOf(Project& into, const Project& from, const Fields& properties) {
    for (const Field& property : properties) {
        if (const EnumType* choices = from.enums.find(property.type.choices))
            adoptEnum(into, *choices);
        if (const ObjectType* members = from.types.find(property.type.members))
            adoptType(into, from, *members);
    }
}

void adoptObject(Project& into, const Project& from, Object& object, const PictureMap& pictureIn) {
    const ObjectType& theirs = from.types.of(object);
    const bool isNew = !into.types.find(theirs.id);
    adoptType(into, from, theirs);
    adoptTypesOf(into, from, object.properties);
    if (isNew && theirs.picture)
        into.types.edit(theirs.id).picture = pictureIn(*theirs.picture);
    if (object.tile)
        object.tile = pictureIn(*object.tile);

    const ObjectType& ours = into.types[theirs.id];
    object.kind = ours.actsAs;
    for (const Field& field : theirs.fields) {
        const Field* match = findField(ours.fields, field.name);
        if (match && *match == field && (!field.type.choices || into.enums == from.enums))
            continue;
        Value value = valueOf(object.fields, field);
        removeMember(object.fields, field.name);
        if (match && fitted(into, match->type, value) == value) {
            setValue(object.fields, *match, std::move(value));
        } else {
            object.properties.push_back({unusedName(object.properties, field.name), field.type, std::move(value)});
            adoptTypesOf(into, from, {field});
        }
    }
}

void editAllReferences(Project& project, const std::function<void(Reference&, LevelId)>& edit) {
    const auto editAll = [&](Value& value, LevelId holder) {
        editReferences(value, [&](Reference& reference) { edit(reference, holder); });
    };
    editFields(project, [&](Field& field, LevelId holder) { editAll(field.value, holder); });
    editObjects(
        project, [](const Object& object) { return !object.fields.empty(); },
        [&](Object& object, LevelId holder) {
            for (Member& member : object.fields)
                editAll(member.value, holder);
        });
}

void editPictures(Project& project, const std::function<void(std::optional<ObjectTile>&)>& edit) {
    for (const ObjectType& type : Catalogue<ObjectType>(project.types.stored))
        if (std::optional<ObjectTile> picture = type.picture) {
            edit(picture);
            if (picture != type.picture)
                project.types.edit(type.id).picture = picture;
        }
    editObjects(
        project, [](const Object& object) { return object.tile.has_value(); },
        [&](Object& object, LevelId) { edit(object.tile); });
}

} // namespace scrollwork
