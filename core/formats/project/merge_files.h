#pragma once

#include "core/formats/bytes.h"
#include "core/merge/merge.h"

namespace scrollwork {

struct MergedFile {
    Bytes bytes;      ///< With git's marks around both sides of each conflict.
    std::string name; ///< Of the level, or empty for a project file.
    Conflicts conflicts;
};

/// Merges three versions of a level file, or of a project file. Throws FileError if they cannot be merged by meaning.
MergedFile mergeFiles(ByteView base, ByteView ours, ByteView theirs);

} // namespace scrollwork
