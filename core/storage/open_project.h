#pragma once

#include "core/storage/open.h"

namespace scrollwork {

enum class LevelReading : std::uint8_t { AtOnce, Deferred };

/// For openFile and reopen, which hold the folder's lock. `last` may be null.
Opened openProject(const std::filesystem::path& path, const Stored* last, LevelReading levels, Progress& progress,
                   const std::set<std::string>& replaced = {});

} // namespace scrollwork
