#pragma once

#include "core/formats/bytes.h"
#include "core/formats/file_error.h"
#include "core/model/progress.h"
#include "core/storage/stored.h"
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
/// Where `known` is of this path, only what differs from it is encoded, and ChangedOnDisk guards others' work.
/// Throws FileError or Cancelled.
Stored saveProject(const Project& project, const std::filesystem::path& path, Progress& progress = Progress::ignored(),
                   const Stored* known = nullptr);

/// The folder, inside an export's, that keeps each file as it was before an export first replaced it.
constexpr std::string_view exportBackupFolder = "SCROLLWK.BAK";

/// Writes the files whose bytes have changed into `folder`, over any whose names differ only by letter case.
/// All or nothing. The warnings tell of copies that it made, and of files left over. Throws FileError or Cancelled.
std::vector<Problem> writeExport(const std::vector<NamedBuffer>& files, const std::filesystem::path& folder,
                                 Progress& progress = Progress::ignored());

} // namespace scrollwork
