#pragma once

#include "core/library/sheet_import.h"
#include "core/model/progress.h"

namespace scrollwork {

struct LevelPicture {
    Shared<Sheet> sheet;
    PixelPos offset; ///< Where the first whole tile starts. What lies before it becomes padded tiles.
};

struct RipOptions {
    bool flips = true;
    /// The most new tiles to make; near duplicates are merged to meet it. Without a budget the levels match the
    /// pictures exactly, and tiles that overflow a library go into further libraries and layers.
    std::optional<int> budget;
    bool sideBySide = true;                 ///< In one level; otherwise each picture gets its own.
    LibraryId library;                      ///< The library to extend, reusing matching tiles. None makes a new one.
    ColourFit fit = ColourFit::FreeEntries; ///< With OwnPalette, the levels get a new palette and a new library.
};

struct RipResult {
    Project project;
    std::vector<LevelId> levels;
    LibraryId library;
    int cells = 0;
    int newTiles = 0;
    int approximateCells = 0; ///< Those that show a near duplicate.
    int approximateColours = 0;
    bool reduced = false; ///< See FittedSheet.
};

// There must be at least one picture. These throw Cancelled, or std::length_error with a sentence for the user.

/// Adds levels with the palette and sprites of the level `like`.
RipResult ripInto(const Project& project, LevelId like, std::span<const LevelPicture> pictures,
                  const RipOptions& options, Progress& progress = Progress::ignored());

/// A `free` project with the first picture's palette and indices, or in true colour if any picture is.
RipResult ripAsProject(int tileSize, std::span<const LevelPicture> pictures, RipOptions options,
                       Progress& progress = Progress::ignored());

/// A project that shows exactly the picture. Its tiles are 16 pixels, or larger if a level cannot hold it otherwise.
Project projectOfPicture(Sheet picture, Progress& progress = Progress::ignored());

} // namespace scrollwork
