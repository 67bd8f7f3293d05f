#pragma once

#include <filesystem>

namespace scrollwork::test {

std::filesystem::path sourceFolder();

/// Other people's files, kept outside the repository. Tests skip when the folder is absent.
std::filesystem::path corpusFolder();
constexpr const char* noCorpus = "this needs other people's files, from ../shared/corpus beside the checkout";

/// The built `scrollwork`.
std::filesystem::path programPath();

} // namespace scrollwork::test
