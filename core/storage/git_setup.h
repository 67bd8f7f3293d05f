#pragma once

#include <filesystem>

namespace scrollwork {

/// Has the git repository that holds `folder` merge the levels there with `program`. Doing it again changes nothing.
/// Throws FileError.
void setUpMergeDriver(const std::filesystem::path& folder, const std::filesystem::path& program);

} // namespace scrollwork
