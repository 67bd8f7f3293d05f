#pragma once

#include "core/formats/bytes.h"
#include "core/formats/imported.h"
#include "core/model/progress.h"

namespace scrollwork {

constexpr std::size_t maxDosFileSize = 4 * mebibyte;

/// The one folder in which a DOS game finds its files. A name in a file can only pick one of `names`.
struct DosFolder {
    std::vector<std::string> names;
    std::function<NamedBuffer(const std::string& name)> read; ///< Throws FileError.
};

/// Reads the level list `name` and all that it names. Throws FileError.
Imported importDosGame(const std::string& name, const DosFolder& folder, Progress& progress);

/// Reads one map, with the art that a level list beside it gives it, or else with sheets that lie beside it, or else
/// with numbered tiles. Throws FileError.
Imported importDosLevel(const std::string& name, const DosFolder& folder);

} // namespace scrollwork
