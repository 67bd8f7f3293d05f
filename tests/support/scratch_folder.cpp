#include "tests/support/scratch_folder.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace scrollwork::test {

namespace fs = std::filesystem;

std::string contentsOf(const fs::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

FileTree treeOf(const fs::path& folder) {
    FileTree files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder).generic_string()] = contentsOf(entry.path());
    return files;
}

void writeTree(const fs::path& folder, const FileTree& files) {
    for (const auto& [name, contents] : files) {
        fs::create_directories((folder / name).parent_path());
        std::ofstream(folder / name, std::ios::binary) << contents;
    }
}

ScratchFolder::ScratchFolder(const FileTree& files) {
    std::string pattern = fs::temp_directory_path() / "scrollwork-XXXXXX";
    if (!mkdtemp(pattern.data()))
        throw std::runtime_error("Cannot make " + pattern);
    m_path = pattern;
    writeTree(m_path, files);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

Outcome ScratchFolder::run(const std::string& command) const {
    const ScratchFolder streams;
    std::ostringstream line;
    line << "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM; cd " << m_path << " && (" << command << ") >"
         << streams / "output"
         << " 2>" << streams / "errors";
    const int status = std::system(line.str().c_str());
    return {WEXITSTATUS(status), contentsOf(streams / "output"), contentsOf(streams / "errors")};
}

} // namespace scrollwork::test
