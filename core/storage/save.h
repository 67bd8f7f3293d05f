#pragma once

#include "core/formats/bytes.h"
#include "core/formats/file_error.h"
#include "core/model/progress.h"
#include "core/model/project.h"

#include <filesystem>

namespace scrollwork {

/// Writes the files whose bytes have changed, the project file last, and then removes those in the project's two
/// folders that only its previous version listed. Other files are neither replaced nor removed.
/// Throws FileError, or Cancelled before anything is written.
void saveProject(const Project& project, const std::filesystem::path& path, Progress& progress = Progress::ignored());

/// The folder, inside an export's, that keeps each file as it was before an export first replaced it.
constexpr std::string_view exportBackupFolder = "SCROLLWK.BAK";

/// Writes the files whose bytes have changed into `folder`, over any whose names differ only by letter case.
/// Throws FileError, or Cancelled before anything is written.
void writeExport(const std::vector<NamedBuffer>& files, const std::filesystem::path& folder,
                 Progress& progress = Progress::ignored());

} // namespace scrollwork
