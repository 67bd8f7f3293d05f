#pragma once

#include "core/library/sheet_import.h"

namespace scrollwork {

/// Gives the library the colours that it has in `palette`, for good.
void makeTrueColour(Project& project, LibraryId id, PaletteId palette);

/// Fits a true-colour library into `palette`, using its free entries. Returns whether all looks as it did.
bool makeIndexed(Project& project, LibraryId id, PaletteId palette);

/// Appends each picture to a library as one tile, which makes it a true-colour collection. Returns the first one's
/// number. Throws std::length_error past maxTiles.
int addPictures(Project& project, LibraryId id, PaletteId palette, std::span<const Sheet> pictures);

} // namespace scrollwork
