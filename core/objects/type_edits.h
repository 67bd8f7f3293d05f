#pragma once

#include "core/model/problem.h"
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

/// Adds a number if another type has the name.
void renameType(Project& project, TypeId id, const std::string& name);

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
/// Gives each owner's property `name` the name and type of `changed`. An owner that has none gains one.
Losses changeProperty(Project& project, const std::vector<Place>& owners, const std::string& name,
                      const Field& changed);
/// Adds an enum, named after the field, with the values that the field now holds in objects of the type `owner`.
EnumId addEnumFor(Project& project, const Field& field, TypeId owner = {});
/// Renames, retypes or otherwise replaces a type's field.
Losses changeField(Project& project, TypeId id, int index, Field changed);
Losses removeField(Project& project, TypeId id, int index);

/// The enum must not have another value of that name.
void renameEnumValue(Project& project, EnumId id, int index, const std::string& name);
Losses removeEnumValue(Project& project, EnumId id, int index);
/// For one that was made when a field became an enum, and was then passed over.
void removeEnumIfBlankAndUnused(Project& project, EnumId id);
/// Its fields become text.
void removeEnum(Project& project, EnumId id);

} // namespace scrollwork
