#include "core/objects/owners.h"

#include "core/objects/values.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

using ValueEdit = std::function<void(const FieldType&, Value&)>;

void editValue(const TypeCatalogue& types, const FieldType& type, Value& value, const ValueEdit& edit) {
    if (type.isList) {
        if (Value::List* items = value.as<Value::List>())
            for (Value& item : *items)
                editValue(types, type.item(), item, edit);
        return;
    }
    const ObjectType* members = type.kind == FieldKind::Class ? types.find(type.members) : nullptr;
    if (Record* record = value.as<Record>(); record && members)
        for (Member& member : *record)
            if (const Field* field = findField(members->fields, member.name))
                editValue(types, field->type, member.value, edit);
    edit(type, value);
}

/// Calls `visit` with the place of each thing that may have properties, objects apart.
template <class Visit>
void forEachOwnerButObjects(const Project& project, Visit visit) {
    visit(Place());
    for (const Library& library : project.libraries) {
        visit(Place{.library = library.id});
        for (int tile = 0; tile < library.tileCount(); ++tile)
            if (!library.tiles[tile].properties.empty())
                visit(Place{.library = library.id, .tile = tile});
    }
    for (const Level& level : project.levels) {
        if (!level.properties.empty())
            visit(Place{level.id});
        for (int layer = 0; layer < level.layerCount(); ++layer)
            if (!level.layers[layer].properties.empty())
                visit(Place{level.id, layer});
    }
}

} // namespace

const Fields& propertiesAt(const Project& project, const Place& owner) {
    if (const Level* level = project.levels.find(owner.level))
        return owner.object  ? level->objects[*owner.object].properties
               : owner.layer ? level->layers.at(*owner.layer).properties
                             : level->properties;
    if (const Library* library = project.libraries.find(owner.library))
        return owner.tile ? library->tiles.at(*owner.tile).properties : library->properties;
    return *project.properties;
}

void editPropertiesAt(Project& project, const std::vector<Place>& owners, const std::function<void(Fields&)>& edit) {
    std::vector<Object>* objects = nullptr;
    for (const Place& owner : owners) {
        if (owner.object) {
            objects = objects ? objects : &project.levels.edit(owner.level).objects.edit();
            edit(objects->at(*owner.object).properties);
        } else if (owner.level) {
            Level& level = project.levels.edit(owner.level);
            edit(owner.layer ? level.layers.at(*owner.layer).properties : level.properties);
        } else if (owner.library) {
            Library& library = project.libraries.edit(owner.library);
            edit(owner.tile ? library.tiles.at(*owner.tile).properties : library.properties);
        } else {
            edit(project.properties.edit());
        }
    }
}

void identifyTargets(Project& project, LevelId holder, const Value& value) {
    forEachReference(value, [&](const Reference& to) {
        if (const LevelId level = to.level ? to.level : holder;
            project.levels.contains(level) && !findObject(project, holder, to))
            project.levels.edit(level).objects.edit();
    });
}

std::string describeOwner(const Project& project, const Place& owner) {
    if (const Level* level = project.levels.find(owner.level)) {
        if (owner.object) {
            const Object& object = level->objects[*owner.object];
            return ::scrollwork::Words::tr("object \"%1\" at pixel %2, %3 of level \"%4\"")
                .with(titleOf(project, object), object.bounds.x, object.bounds.y, level->name);
        }
        return owner.layer ? ::scrollwork::Words::tr("layer \"%1\" of level \"%2\"")
                                 .with(level->layers[*owner.layer].name, level->name)
                           : ::scrollwork::Words::tr("level \"%1\"").with(level->name);
    }
    if (const Library* library = project.libraries.find(owner.library))
        return owner.tile ? ::scrollwork::Words::tr("tile %1 of library \"%2\"").with(*owner.tile, library->name)
                          : ::scrollwork::Words::tr("library \"%1\"").with(library->name);
    return ::scrollwork::Words::tr("the project");
}

void forEachField(const Project& project, const FieldVisit& visit) {
    const auto visitAll = [&](const Place& owner, const Fields& properties) {
        for (const Field& property : properties)
            visit(owner, property.name, &property, property.value);
    };
    forEachOwnerButObjects(project, [&](const Place& owner) { visitAll(owner, propertiesAt(project, owner)); });
    for (const Level& level : project.levels)
        for (int index = 0; index < std::ssize(level.objects); ++index) {
            const Object& object = level.objects[index];
            const Fields& fields = project.types.of(object).fields;
            const Place owner{.level = level.id,
                              .cell = level.bounds().nearest(cellAt(object.bounds.centre(), project.tileSize)),
                              .object = index};
            for (const Field& field : fields)
                visit(owner, field.name, &field, valueOf(object.fields, field));
            for (const Member& member : object.fields)
                if (!findField(fields, member.name))
                    visit(owner, member.name, nullptr, member.value);
            visitAll(owner, object.properties);
        }
}

void editFields(Project& project, const std::function<void(Field&, LevelId)>& edit) {
    const auto edited = [&](Fields fields, LevelId holder) {
        for (Field& field : fields)
            edit(field, holder);
        return fields;
    };
    const Project before = project;
    for (const ObjectType& type : before.types.stored)
        if (Fields fields = edited(type.fields, {}); fields != type.fields)
            project.types.edit(type.id).fields = std::move(fields);
    forEachOwnerButObjects(before, [&](const Place& owner) {
        if (Fields fields = edited(propertiesAt(before, owner), owner.level); fields != propertiesAt(before, owner))
            editPropertiesAt(project, {owner}, [&](Fields& stored) { stored = fields; });
    });
    editObjects(
        project, [](const Object& object) { return !object.properties.empty(); },
        [&](Object& object, LevelId holder) { object.properties = edited(std::move(object.properties), holder); });
}

void editObjects(Project& project, const std::function<bool(const Object&)>& wanted,
                 const std::function<void(Object&, LevelId)>& edit) {
    for (int level = 0; level < project.levels.size(); ++level) {
        const ObjectList before = project.levels[level].objects;
        std::vector<Object>* objects = nullptr;
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (!wanted(before[index]))
                continue;
            Object object = before[index];
            edit(object, project.levels[level].id);
            if (object == before[index])
                continue;
            objects = objects ? objects : &project.levels.edit(level).objects.edit();
            object.id = (*objects)[index].id;
            (*objects)[index] = std::move(object);
        }
    }
}

void editValues(Project& project, const ValueEdit& edit) {
    const TypeCatalogue types = project.types;
    editFields(project, [&](Field& field, LevelId) { editValue(types, field.type, field.value, edit); });
    editObjects(
        project, [](const Object& object) { return !object.fields.empty(); },
        [&](Object& object, LevelId) {
            Value fields{std::move(object.fields)};
            editValue(types, {.kind = FieldKind::Class, .members = typeIdOf(object)}, fields, edit);
            object.fields = std::get<Record>(std::move(fields.data));
        });
}

} // namespace scrollwork
