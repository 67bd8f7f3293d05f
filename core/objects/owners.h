#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

/// Walks over everything in a project that has fields or properties.
namespace scrollwork {

/// The properties of the most specific thing that `owner` names: an object, a layer, a level, a tile or a library. An
/// empty place is the project.
const Fields& propertiesAt(const Project& project, const Place& owner);
/// The owners are one thing, or several objects of one level, or several tiles of one library.
void editPropertiesAt(Project& project, const std::vector<Place>& owners, const std::function<void(Fields&)>& edit);

/// Such as `object "Chest" in level "Cave"`.
std::string describeOwner(const Project& project, const Place& owner);

/// Visits each property, and each field of each object, with the value that applies. Of a value for which the object's
/// type has no field, `field` is null.
using FieldVisit = std::function<void(const Place& owner, const std::string& name, const Field* field, const Value&)>;
void forEachField(const Project& project, const FieldVisit& visit);

/// An object that a file gave no id must keep the one that a reference knows it by. Call this after storing `value`.
void identifyTargets(Project& project, LevelId holder, const Value& value);

/// Edits each field of each type, and each property. What is left unchanged stays shared.
void editFields(Project& project, const std::function<void(Field&, LevelId holder)>& edit);
/// Edits the objects that `wanted` accepts. What is left unchanged stays shared.
void editObjects(Project& project, const std::function<bool(const Object&)>& wanted,
                 const std::function<void(Object&, LevelId holder)>& edit);

/// Edits every stored value, at any depth and the innermost first. The items of a list come one by one. An object's
/// fields come as a value of its class.
void editValues(Project& project, const std::function<void(const FieldType&, Value&)>& edit);

} // namespace scrollwork
