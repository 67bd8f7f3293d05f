#pragma once

#include "core/model/progress.h"
#include "core/storage/disk_snapshot.h"

namespace scrollwork {

enum class ReloadScope : std::uint8_t {
    Unedited,   ///< Only the tiles and frames that another program has changed, and the editor has not.
    Changes,    ///< All that another program has changed.
    Everything, ///< Also those that only the editor has.
};

struct Reloaded {
    std::vector<std::string> files;    ///< The names of those that were taken in.
    std::vector<std::string> failures; ///< Each names a file and the cause. Its art stays as it was.
    std::vector<Problem> notes;
    bool clashed = false; ///< Some tile or frame had been changed in the editor too.
};

/// Brings the sheets' art into `project`, which may have unsaved edits, and `stored` up to date with them. Throws
/// Cancelled.
Reloaded reloadSheets(DiskSnapshot& snapshot, Project& project, ReloadScope scope,
                      Progress& progress = Progress::ignored());

} // namespace scrollwork
