#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// A library together with what is needed to tell how it looks.
struct ColouredLibrary {
    const Library& library;
    Colours colours;
};

/// Renumbers `cells`, which hold tiles of `source`, for the library `into`, which `level` draws. Tiles that it lacks
/// are added with their attributes and animations, in colours that are found or made in the level's palette. A cell
/// whose tile does not fit into a full library is emptied; the result says how many tiles did not.
int adoptTiles(Project& project, LevelId level, LibraryId into, const ColouredLibrary& source, Grid& cells);

} // namespace scrollwork
