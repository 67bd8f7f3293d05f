#pragma once

#include "core/formats/bytes.h"
#include "core/library/tile_keys.h"

namespace scrollwork {

constexpr std::size_t maxLevelFileSize = 1024 * mebibyte;

/// The level's palette, libraries and sprites must be in `project`. Tile numbers from before a renumbering are brought
/// up to date, and `translated` gets what came of that. Throws FileError.
Level decodeLevel(const NamedBuffer& file, const Project& project, Translated* translated = nullptr);
Bytes encodeLevel(Level level, const Project& project);

/// Apart from its project, so that the ids in it go unchecked. Throws FileError.
Level decodeLoneLevel(const NamedBuffer& file);
/// A level file, with git's conflict marks around the lines in which the two differ.
Bytes encodeDisputedLevel(const Level& ours, const Level& theirs);

/// As a level file has them, on one line and without an id.
std::string spellCell(Cell cell);
std::string spellObject(Object object);

} // namespace scrollwork
