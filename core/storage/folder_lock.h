#pragma once

#include "core/model/progress.h"
#include "core/storage/descriptor.h"

#include <map>
#include <memory>

class QLockFile;

namespace scrollwork {

/// Names the computer and the process that are writing in a folder. Network drives may not share locks on folders.
constexpr std::string_view writerLockName = ".scrollwork-lock";

/// Keeps other processes from changing a folder's files. It waits for a change that is under way, and undoes one whose
/// writer is known to be gone. Throws FileError or Cancelled.
class FolderLock {
public:
    enum class Purpose : std::uint8_t { Reading, Writing };

    FolderLock(const std::filesystem::path& folder, Purpose purpose, Progress& progress);
    ~FolderLock();

    /// `file` itself or, during an unfinished change that a reader may not undo, its version from before that.
    std::filesystem::path versionToRead(const std::filesystem::path& file) const;

private:
    Descriptor m_folder;
    std::unique_ptr<QLockFile> m_writer;
    std::map<std::filesystem::path, std::filesystem::path> m_oldVersions;
};

} // namespace scrollwork
