#pragma once

#include "core/model/project.h"

namespace scrollwork {

struct ColouredLibrary {
    const Library& library;
    Colours colours;
};

/// Converts `cells` from tiles of `source` to tiles of the library `into`, which `level` draws. Missing tiles are added
/// with their attributes and animations, and their colours are allocated in the level's palette. If the library fills
/// up, cells whose tiles did not fit are emptied. Returns how many tiles did not fit.
int copyTilesInto(Project& project, LevelId level, LibraryId into, const ColouredLibrary& source, Grid& cells);

struct BroughtTiles {
    LibraryId library;
    int lost = 0; ///< As copyTilesInto tells.
};

/// Makes pasted `cells` tiles of one of the project's libraries. Plain indexed tiles are copied into `preferred` if
/// that is such a library too. Others keep their numbers in a library with the same tiles, which is added if there is
/// none.
BroughtTiles bringTiles(Project& project, LevelId level, LibraryId preferred, const ColouredLibrary& source,
                        int sourceTileSize, Grid& cells);

} // namespace scrollwork
