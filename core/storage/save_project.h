#pragma once

#include "core/formats/file_error.h"
#include "core/model/progress.h"
#include "core/storage/disk_snapshot.h"
#include "core/text/words.h"

#include <filesystem>

namespace scrollwork {

/// Someone else has changed one of the project's files, which a save would have replaced, removed or relied on.
struct ChangedOnDisk : FileError {
    explicit ChangedOnDisk(const std::string& file)
        : FileError(file, Words::tr("another program has changed this file")) {}
};

/// All or nothing. Writes the files whose bytes have changed, and removes those in the project's two folders that only
/// its previous version listed. Other files are neither replaced nor removed.
/// Files that it borrows from the folders of another project are written anew into its own.
/// Where `known` is of this path, only what differs from it is encoded, and ChangedOnDisk guards others' work.
/// Throws FileError or Cancelled.
DiskSnapshot saveProject(const Project& project, const std::filesystem::path& path,
                         Progress& progress = Progress::ignored(), const DiskSnapshot* known = nullptr);

/// Before `next` is saved over some other project: saves that one beside `file`, and tells where. None if there is no
/// such file, or it holds the same. Throws Cancelled, or FileError if it cannot be read whole.
std::optional<std::filesystem::path> keepReplacedProject(const std::filesystem::path& file, const Project& next,
                                                         Progress& progress = Progress::ignored());

} // namespace scrollwork
