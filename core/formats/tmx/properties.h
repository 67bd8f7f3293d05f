#pragma once

#include "core/formats/tmx/map.h"
#include "core/formats/tmx/notes.h"

namespace scrollwork::tmx {

/// The id of the object that has this one in Tiled. None for 0.
ObjectId objectIdOf(int tiledId);

/// Free properties of the same kinds. `isOurs` says that our export has written them.
Fields fieldsOf(const Properties& properties, bool isOurs, Notes& notes);

} // namespace scrollwork::tmx
