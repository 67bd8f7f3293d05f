#include "tests/support/places.h"

namespace scrollwork::test {

std::filesystem::path sourceFolder() {
    return SOURCE_FOLDER;
}

std::filesystem::path corpusFolder() {
    return sourceFolder().parent_path() / "shared" / "corpus";
}

std::filesystem::path programPath() {
    return std::filesystem::path(PROGRAM_FOLDER) / "scrollwork";
}

} // namespace scrollwork::test
