#pragma once

#include "core/model/project.h"

/// Values as the project's types read them.
namespace scrollwork {

/// Whole numbers beyond this lose digits in most JSON readers.
constexpr double maxWholeValue = 9007199254740991;

/// What a new field of the type holds.
Value blankValue(const Project& project, const FieldType& type);

/// The nearest value of `type`, or null if there is none. A value suits its type if this leaves it as it is.
Value fitted(const Project& project, const FieldType& type, const Value& value);

/// A point counts pixels from the top-left of the object that has it, or else of the level.
Value pointValue(Vertex point);
std::optional<Vertex> pointIn(const Value& value);

/// Whether `inner` is `outer`, or a class among its fields at any depth.
bool containsClass(const Project& project, TypeId outer, TypeId inner);

/// Null if the reference dangles. `from` is the level that holds it.
const Object* findObject(const Project& project, LevelId from, Reference reference);

/// The object's name, or else its type's.
const std::string& titleOf(const Project& project, const Object& object);

/// On one line, for lists and for searching.
std::string valueText(const Project& project, LevelId from, const Value& value);
/// The shortest text that reads back as the same number.
std::string numberText(double number);
/// Such as "a whole number from 0 to 5".
std::string describeType(const Project& project, const FieldType& type);

} // namespace scrollwork
