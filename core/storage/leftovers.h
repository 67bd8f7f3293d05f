#pragma once

#include "core/formats/bytes.h"
#include "core/model/problem.h"

#include <filesystem>

namespace scrollwork {

/// A warning, if the folder holds files that an earlier export wrote, that are of the same kinds as `files` and that
/// are not among them. A makefile that builds every C file there would take them in. Throws FileError.
std::optional<Problem> warningOfLeftovers(const std::vector<NamedBuffer>& files, const std::filesystem::path& folder);

} // namespace scrollwork
