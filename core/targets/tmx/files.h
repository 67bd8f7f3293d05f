#pragma once

#include "core/targets/target.h"

namespace scrollwork::tmx {

/// A TMX for each level, and a TSX and a PNG for each library in each palette that it is shown in.
std::vector<NamedBuffer> exportFiles(const Project& project, Report& report, Progress& progress,
                                     const NameCheck& isFree);

/// A tileset's files, STEM.tsx last. Its sheet is STEM.png, unless its tiles differ in size and each has a file.
std::vector<NamedBuffer> encodeTileset(const Project& project, const Library& library, const Colours& colours,
                                       const std::string& stem);

/// Callbacks that give the file names, without extensions, of what a map refers to.
struct Stems {
    std::function<std::string(LibraryId)> ofLibrary;
    std::function<std::string(LevelId)> ofLevel;
    std::function<std::string(const Layer&)> ofImage;
    std::function<std::string()> ofBackdrop; ///< A picture of one tile.
};

Bytes encodeMap(const Project& project, const Level& level, const Stems& stems);

} // namespace scrollwork::tmx
