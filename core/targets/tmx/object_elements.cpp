#include "core/targets/tmx/object_elements.h"

#include "core/formats/tmx/vocabulary.h"
#include "core/objects/values.h"

namespace scrollwork::tmx {
namespace {

const char* tiledTypeOf(FieldKind kind) {
    switch (kind) {
    case FieldKind::Whole: return "int";
    case FieldKind::Real: return "float";
    case FieldKind::Bool: return "bool";
    case FieldKind::Colour: return "color";
    case FieldKind::File: return "file";
    default: return "string";
    }
}

/// On a tile, a flag that is on would be read back as an attribute.
std::string writtenName(pugi::xml_node owner, const std::string& name, const Value& value) {
    const bool isTaken = isReservedKey(name) || (owner.name() == std::string_view("tile") && value == Value{true}) ||
                         owner.child("properties").find_child_by_attribute("name", name.c_str());
    return isTaken ? std::string(ownPrefix) + name : name;
}

} // namespace

PropertyWriter::PropertyWriter(const Project& project, const Level* level)
    : m_project(project), m_level(level ? level->id : LevelId()) {
    for (int index = 0; level && index < std::ssize(level->objects); ++index)
        m_tiledIds[level->objects[index].id.value] = index + 1;
}

void PropertyWriter::writeValue(pugi::xml_node owner, const std::string& name, const FieldType& type,
                                const Value& value) const {
    const Reference* reference = value.as<Reference>();
    const ObjectType* members = m_project.types.find(type.members);
    if (const Value::List* items = value.as<Value::List>(); items && type.hasItems()) {
        for (std::size_t index = 0; index < items->size(); ++index)
            writeValue(owner, concat(name, '.', index), type.item(), (*items)[index]);
    } else if (const Record* record = value.as<Record>(); record && members) {
        for (const Field& field : members->fields)
            writeValue(owner, name + '.' + field.name, field.type, valueOf(*record, field));
    } else if (const std::optional<Vertex> point = pointIn(value)) {
        writeValue(owner, name + ".x", {FieldKind::Real}, {point->x});
        writeValue(owner, name + ".y", {FieldKind::Real}, {point->y});
    } else if (type.kind == FieldKind::Reference && (!reference || !reference->level || reference->level == m_level)) {
        const auto target = reference ? m_tiledIds.find(reference->object.value) : m_tiledIds.end();
        addProperty(owner, writtenName(owner, name, value), "object", target == m_tiledIds.end() ? 0 : target->second);
    } else if (reference) {
        // Tiled cannot refer to another map, so this gives the level's id, and the object's id in that level's map.
        const Level* level = m_project.levels.find(reference->level);
        addNumber(owner, name + ".levelId", reference->level.value);
        addNumber(owner, name + ".object", level ? level->objects.indexOf(reference->object) + 1 : 0);
    } else if (!value.isNull() || type.kind == FieldKind::Enum || type.kind == FieldKind::Colour) {
        addProperty(owner, writtenName(owner, name, value), tiledTypeOf(type.kind),
                    value.as<std::string>() ? *value.as<std::string>() : valueText(m_project, m_level, value));
    }
}

void PropertyWriter::write(pugi::xml_node owner, const Fields& properties) const {
    for (const Field& property : properties)
        writeValue(owner, property.name, property.type, property.value);
}

void PropertyWriter::write(pugi::xml_node owner, const Object& object) const {
    for (const Field& field : m_project.types.of(object).fields)
        writeValue(owner, field.name, field.type, valueOf(object.fields, field));
    write(owner, object.properties);
}

void addShape(pugi::xml_node object, const Shape& shape) {
    const auto set = [&](const char* name, double number) {
        object.append_attribute(name) = numberText(number).c_str();
    };
    set("x", shape.box.x);
    set("y", shape.box.y);
    if (!hasPoints(shape.kind) && shape.kind != ShapeKind::Point) {
        set("width", shape.box.width);
        set("height", shape.box.height);
    }
    if (shape.rotation != 0)
        set("rotation", shape.rotation);
    std::string points;
    for (const Vertex point : shape.points)
        points += (points.empty() ? "" : " ") + numberText(point.x) + ',' + numberText(point.y);
    if (hasPoints(shape.kind))
        addElement(object, shape.kind == ShapeKind::Polygon ? "polygon" : "polyline", {{"points", points}});
    else if (shape.kind == ShapeKind::Point || shape.kind == ShapeKind::Ellipse)
        addElement(object, shape.kind == ShapeKind::Point ? "point" : "ellipse");
}

} // namespace scrollwork::tmx
