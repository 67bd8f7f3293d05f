#pragma once

#include "core/storage/folder_lock.h"
#include "core/storage/open.h"

namespace scrollwork {

/// For openFile and reopen. `lock` and `last` may be null.
Opened openProject(const std::filesystem::path& path, const FolderLock* lock, const DiskSnapshot* last,
                   Progress& progress, const std::set<std::string>& replaced = {});

} // namespace scrollwork
