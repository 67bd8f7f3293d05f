#pragma once

#include <filesystem>

namespace scrollwork::test {

std::filesystem::path sourceFolder();

/// Other people's files, kept outside the repository. Tests skip when the folder is absent.
std::filesystem::path corpusFolder();

/// The built `scrollwork`.
std::filesystem::path programPath();

} // namespace scrollwork::test
