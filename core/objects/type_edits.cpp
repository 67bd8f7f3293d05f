#include "core/objects/type_edits.h"

#include "core/model/unused_name.h"
#include "core/objects/owners.h"
#include "core/objects/values.h"

namespace scrollwork {
namespace {

void editRecords(Project& project, TypeId id, const std::function<void(Record&)>& edit) {
    editValues(project, [&](const FieldType& type, Value& value) {
        if (type.kind == FieldKind::Class && type.members == id && value.as<Record>())
            edit(*value.as<Record>());
    });
}

bool anyField(Project project, const std::function<bool(const Field&)>& test) {
    bool found = false;
    editFields(project, [&](const Field& field, LevelId) { found |= test(field); });
    return found;
}

/// Puts `replacement` wherever `old` is chosen. A null one drops it.
int replaceChoice(Project& project, EnumId id, const Value& old, const Value& replacement) {
    int count = 0;
    editValues(project, [&](const FieldType& type, Value& value) {
        if (type.choices != id)
            return;
        Value::List* flags = value.as<Value::List>();
        if (!flags && value == old) {
            value = replacement;
            ++count;
        } else if (flags && std::ranges::count(*flags, old) > 0) {
            if (replacement.isNull())
                std::erase(*flags, old);
            std::ranges::replace(*flags, old, replacement);
            ++count;
        }
    });
    return count;
}

Value converted(const Project& project, const Value& value, const FieldType& from, const FieldType& to,
                Losses& losses) {
    Value result = fitted(project, to, value);
    if (!value.isMissing() && result != value && fitted(project, from, result) != value)
        losses.add(valueText(project, {}, value));
    return result;
}

} // namespace

void Losses::add(std::string text) {
    constexpr std::size_t mostExamples = 5;
    ++count;
    if (examples.size() < mostExamples && std::ranges::count(examples, text) == 0)
        examples.push_back(std::move(text));
}

TypeId addType(Project& project, ObjectType type) {
    const TypeId id = type.id = unusedUid(project.types.stored);
    project.types.stored.append(std::move(type));
    renameType(project, id, project.types[id].name);
    return id;
}

void renameType(Project& project, TypeId id, const std::string& name) {
    std::vector<ObjectType> others;
    for (const ObjectType* each : project.types.all())
        if (each->id != id)
            others.push_back({.name = each->name});
    std::string unused = unusedName(others, name);
    project.types.edit(id).name = std::move(unused);
}

EnumId addEnum(Project& project, EnumType choices) {
    choices.name = unusedName(project.enums, choices.name);
    const EnumId id = choices.id = unusedUid(project.enums);
    project.enums.append(std::move(choices));
    return id;
}

bool isUsedAsClass(const Project& project, TypeId id) {
    return anyField(project, [id](const Field& field) { return field.type.members == id; });
}

void removeType(Project& project, TypeId id) {
    const Project before = project;
    editObjects(
        project, [id](const Object& object) { return object.type == id; },
        [&](Object& object, LevelId) { setType(before, object, builtInTypeId(object.kind)); });
    project.types.stored.remove(id);
}

void setActsAs(Project& project, TypeId id, ObjectKind kind) {
    project.types.edit(id).actsAs = kind;
    editObjects(
        project, [id](const Object& object) { return object.type == id; },
        [kind](Object& object, LevelId) { object.kind = kind; });
}

void setType(const Project& project, Object& object, TypeId id) {
    const ObjectType& old = project.types.of(object);
    const ObjectType& type = project.types[id];
    Fields carried = std::exchange(object.properties, {});
    Record strays;
    for (Member& member : std::exchange(object.fields, {}))
        if (const Field* field = findField(old.fields, member.name))
            carried.push_back({unusedName(carried, member.name), field->type, std::move(member.value)});
        else
            strays.push_back(std::move(member));
    object.fields = std::move(strays);
    for (Field& property : carried)
        if (const Field* field = findField(type.fields, property.name);
            field && fitted(project, field->type, property.value) == property.value)
            setValue(object.fields, *field, std::move(property.value));
        else
            object.properties.push_back(std::move(property));
    object.kind = type.actsAs;
    object.type = isBuiltIn(id) ? TypeId() : id;
    object.typeName.clear();
}

bool isFreeFieldName(const Fields& fields, const std::string& name, int except) {
    // A file could not tell a class with this member from a reference.
    const Field* taken = findField(fields, name);
    return !name.empty() && name != referenceKey && (!taken || taken - fields.data() == except);
}

Field retyped(const Project& project, Field field, FieldType type, Losses& losses) {
    const bool isNumber = type.kind == FieldKind::Whole || type.kind == FieldKind::Real;
    type = {type.kind,
            type.isList,
            type.kind == FieldKind::Enum || type.kind == FieldKind::Flags ? type.choices : EnumId(),
            type.kind == FieldKind::Class ? type.members : TypeId(),
            isNumber ? type.least : std::nullopt,
            isNumber ? type.most : std::nullopt};
    if (type == field.type)
        return field;
    const bool wasBlank = field.value == blankValue(project, field.type);
    field.value = wasBlank ? blankValue(project, type) : converted(project, field.value, field.type, type, losses);
    field.type = type;
    return field;
}

Losses changeProperty(Project& project, const std::vector<Place>& owners, const std::string& name,
                      const Field& changed) {
    const Project before = project;
    Losses losses;
    editPropertiesAt(project, owners, [&](Fields& properties) {
        const auto old = std::ranges::find(properties, name, &Field::name);
        if (old == properties.end() && isFreeFieldName(properties, changed.name) && properties.size() < maxFields) {
            Losses none;
            properties.push_back(retyped(before, {changed.name, {}, {std::string()}}, changed.type, none));
        } else if (old != properties.end() &&
                   isFreeFieldName(properties, changed.name, int(old - properties.begin()))) {
            *old = retyped(before, *old, changed.type, losses);
            old->name = changed.name;
        }
    });
    return losses;
}

EnumId addEnumFor(Project& project, const Field& field, TypeId owner) {
    constexpr std::size_t mostSeeds = 100;
    EnumType choices{.name = field.name};
    const auto seed = [&](const Value& value) {
        const Value texts = fitted(project, {FieldKind::Text, true}, value);
        for (const Value& text : texts.isNull() ? Value::List() : *texts.as<Value::List>())
            if (!text.isMissing() && choices.values.size() < mostSeeds &&
                std::ranges::count(choices.values, *text.as<std::string>()) == 0)
                choices.values.push_back(*text.as<std::string>());
    };
    if (field.value != blankValue(project, field.type))
        seed(field.value);
    Project scratch = project;
    editRecords(scratch, owner, [&](const Record& record) {
        if (const Value* value = findMember(record, field.name))
            seed(*value);
    });
    return addEnum(project, std::move(choices));
}

Losses changeField(Project& project, TypeId id, int index, Field changed) {
    const Project before = project;
    const Field& old = before.types[id].fields.at(index);
    Losses losses;
    const FieldType wanted = std::exchange(changed.type, old.type);
    changed = retyped(before, std::move(changed), wanted, losses);
    if (changed.name != old.name || changed.type != old.type)
        editRecords(project, id, [&](Record& record) {
            const auto member = std::ranges::find(record, old.name, &Member::name);
            if (member == record.end())
                return;
            Member next{changed.name, changed.type == old.type
                                          ? member->value
                                          : converted(before, member->value, old.type, changed.type, losses)};
            if (next.value.isNull() && !member->value.isNull()) {
                record.erase(member);
                return;
            }
            *member = next;
            std::erase_if(record, [&](const Member& other) { return other.name == next.name && other != next; });
        });
    project.types.edit(id).fields[index] = std::move(changed);
    return losses;
}

Losses removeField(Project& project, TypeId id, int index) {
    const Project before = project;
    const std::string& name = before.types[id].fields.at(index).name;
    Losses losses;
    editRecords(project, id, [&](Record& record) {
        if (const Value* value = findMember(record, name))
            losses.add(valueText(before, {}, *value));
        removeMember(record, name);
    });
    Fields& fields = project.types.edit(id).fields;
    fields.erase(fields.begin() + index);
    return losses;
}

void renameEnumValue(Project& project, EnumId id, int index, const std::string& name) {
    const std::string old = project.enums[id].values.at(index);
    if (old == name)
        return;
    replaceChoice(project, id, {old}, {name});
    project.enums.edit(id).values[index] = name;
}

Losses removeEnumValue(Project& project, EnumId id, int index) {
    const std::string old = project.enums[id].values.at(index);
    const int count = replaceChoice(project, id, {old}, {});
    std::erase(project.enums.edit(id).values, old);
    return {count, {old}};
}

void removeEnumIfBlankAndUnused(Project& project, EnumId id) {
    if (project.enums.contains(id) && project.enums[id].values.empty() &&
        !anyField(project, [id](const Field& field) { return field.type.choices == id; }))
        project.enums.remove(id);
}

void removeEnum(Project& project, EnumId id) {
    const Project before = project;
    editValues(project, [&](const FieldType& type, Value& value) {
        if (type.choices == id && type.kind == FieldKind::Flags && !value.isNull())
            value = {valueText(before, {}, value)};
    });
    editFields(project, [id](Field& field, LevelId) {
        if (field.type.choices == id)
            field.type = {FieldKind::Text, field.type.isList};
    });
    project.enums.remove(id);
}

} // namespace scrollwork
