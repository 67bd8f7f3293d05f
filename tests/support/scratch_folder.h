#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace scrollwork::test {

/// The bytes of files, by their paths inside a folder.
using FileTree = std::map<std::string, std::string>;

std::string contentsOf(const std::filesystem::path& file);
FileTree treeOf(const std::filesystem::path& folder);
void writeTree(const std::filesystem::path& folder, const FileTree& files);

struct Outcome {
    int status = 0;
    std::string output;
    std::string errors;
};

/// A new folder that is removed with this.
class ScratchFolder {
public:
    explicit ScratchFolder(const FileTree& files = {});
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(const std::string& name) const { return m_path / name; }

    /// Runs a shell command in the folder, without a display.
    Outcome run(const std::string& command) const;

private:
    std::filesystem::path m_path;
};

} // namespace scrollwork::test
