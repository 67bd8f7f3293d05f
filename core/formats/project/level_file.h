#pragma once

#include "core/formats/bytes.h"
#include "core/model/project.h"

namespace scrollwork {

constexpr std::size_t maxLevelFileSize = 1024 * mebibyte;

/// The level's palette, libraries and sprites must be in `project`. Throws FileError.
Level decodeLevel(NamedBuffer file, const Project& project);
Bytes encodeLevel(Level level, const Project& project);

} // namespace scrollwork
