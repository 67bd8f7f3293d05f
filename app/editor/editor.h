#pragma once

#include <filesystem>
#include <optional>

namespace scrollwork {

/// Opens the editor on `file`, else on the last project, else on the sample. Returns the exit status.
int runEditor(int& argc, char** argv, const std::optional<std::filesystem::path>& file);

} // namespace scrollwork
