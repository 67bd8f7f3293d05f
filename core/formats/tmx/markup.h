#pragma once

#include "core/formats/tmx/conversion.h"

namespace scrollwork::tmx {

/// Turns the map's objects into the level's objects, rooms and events, and their classes into the project's types.
/// `level.rooms.origin` must be set.
void addMarkup(const Conversion& conversion, Project& project, Level& level);

/// Whether the object is a box that its class or its layer's name marks as something to collide with.
bool isCollisionBox(const Map& map, const MapObject& object);

/// Adds an unseen layer, with a library of its own, that is solid in each cell whose middle such a box covers.
void addCollisionLayer(const Conversion& conversion, Project& project, Level& level);

} // namespace scrollwork::tmx
