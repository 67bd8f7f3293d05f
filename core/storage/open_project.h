#pragma once

#include "core/storage/open.h"

namespace scrollwork {

/// For openFile and reopen, which hold the folder's lock. `last` may be null.
Opened openProject(const std::filesystem::path& path, const Stored* last, Progress& progress);

} // namespace scrollwork
