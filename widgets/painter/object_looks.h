#pragma once

#include "core/model/project.h"

#include <QIcon>

namespace scrollwork {

/// In the user's language, for a built-in type that has not been renamed.
QString nameOf(const ObjectType& type);
/// What objects of the kind do in play, as a sentence.
QString purposeOf(ObjectKind kind);
QString nameOf(ShapeKind shape);
QString nameOf(Role role);
/// A name in resources/icons.
QString iconNameOf(ShapeKind shape);

inline QColor colourOf(const ObjectType& type) {
    return {type.colour.red, type.colour.green, type.colour.blue};
}

/// In the level's colours. Null if the library has no such tile.
QImage pictureOf(const Project& project, const Level& level, ObjectTile tile);
/// Its picture, or else a drawing of what it acts as or of its shape, in its colour.
QIcon iconOf(const Project& project, const Level& level, const ObjectType& type);

} // namespace scrollwork
