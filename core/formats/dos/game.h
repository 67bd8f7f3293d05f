#pragma once

#include "core/formats/bytes.h"
#include "core/formats/imported.h"
#include "core/model/progress.h"

namespace scrollwork {

constexpr std::size_t maxDosFileSize = 4 * mebibyte;

/// A DOS game's folder. File names read from the game can only refer to entries of `names`.
struct DosFolder {
    std::vector<std::string> names;
    std::function<NamedBuffer(const std::string& name)> read; ///< Throws FileError.
};

/// Reads the level list `name` and all that it names. Throws FileError.
Imported importDosGame(const std::string& name, const DosFolder& folder, Progress& progress);

/// Reads one map. Its art comes from a level list in the folder, or else from sheets in the folder, or else is numbered
/// tiles. Throws FileError.
Imported importDosLevel(const std::string& name, const DosFolder& folder);

} // namespace scrollwork
