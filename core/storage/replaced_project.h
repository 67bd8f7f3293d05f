#pragma once

#include "core/model/progress.h"
#include "core/model/project.h"

#include <filesystem>

namespace scrollwork {

/// Before `next` is saved over some other project: saves that one beside `file`, and tells where. None if there is no
/// such file, or it holds the same. Throws Cancelled, or FileError if it cannot be read whole.
std::optional<std::filesystem::path> keepReplacedProject(const std::filesystem::path& file, const Project& next,
                                                         Progress& progress = Progress::ignored());

} // namespace scrollwork
