#pragma once

#include "core/model/project.h"

/// Edits of types and enums that carry every object and property along.
namespace scrollwork {

/// Values that an edit has dropped or changed beyond recall.
struct Losses {
    int count = 0;
    std::vector<std::string> examples; ///< A few different ones, as text.

    void add(std::string text);
};

/// These two give it a new id, and a name that no other has.
TypeId addType(Project& project, ObjectType type);
EnumId addEnum(Project& project, EnumType choices);

/// Whether a field or a property is of this class.
bool isUsedAsClass(const Project& project, TypeId id);
/// Its objects take the built-in type that they act as, and keep their values as properties. It must be neither built
/// in nor used as a class.
void removeType(Project& project, TypeId id);
void setActsAs(Project& project, TypeId id, ObjectKind kind);

/// Values for which the new type has no field become properties, and properties for which it has one become values.
void setType(const Project& project, Object& object, TypeId id);

/// Whether `name` may be given to one of `fields`, other than the one at `except`.
bool isFreeFieldName(const Fields& fields, const std::string& name, int except = -1);

/// `field` with its value converted to `type`.
Field retyped(const Project& project, Field field, FieldType type, Losses& losses);
/// Renames, retypes or otherwise replaces a type's field.
Losses changeField(Project& project, TypeId id, int index, Field changed);
Losses removeField(Project& project, TypeId id, int index);

/// A name that the enum already has joins the two values.
void renameEnumValue(Project& project, EnumId id, int index, const std::string& name);
Losses removeEnumValue(Project& project, EnumId id, int index);
/// Its fields become text.
void removeEnum(Project& project, EnumId id);

} // namespace scrollwork
