#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// Gives `into` the types and enums of `from` that `properties` need.
void adoptTypesOf(Project& into, const Project& from, const Fields& properties);

/// Gives `into` the types and enums of `from` that the object needs, and fits the object to them. Where both have a
/// type, ours gains any fields that it lacks, and a value that does not suit ours becomes a property. A type comes
/// without its picture if `pictureIn` gives none for it.
using PictureMap = std::function<std::optional<ObjectTile>(ObjectTile)>;
void adoptObject(Project& into, const Project& from, Object& object, const PictureMap& pictureIn);

/// Edits every reference in the project. `holder` is the level that it is in, if any.
void editAllReferences(Project& project, const std::function<void(Reference&, LevelId holder)>& edit);

/// Edits the pictures of all objects and types. Resetting one takes it away.
void editPictures(Project& project, const std::function<void(std::optional<ObjectTile>&)>& edit);

} // namespace scrollwork
