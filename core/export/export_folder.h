#pragma once

#include "core/export/export_manifest.h"
#include "core/formats/file_error.h"
#include "core/targets/target.h"

#include <filesystem>

namespace scrollwork {

/// The folder, inside an export's, that keeps what exports have replaced and did not write.
constexpr std::string_view exportBackupFolder = "SCROLLWK.BAK";

struct ExportOptions {
    std::filesystem::path folder;
    /// The project file or the foreign file that is exported; for a project that has neither, its title.
    std::filesystem::path source;
    /// The user has agreed to what ExportRefused said.
    bool replace = false;
};

/// The export would spoil something that is not its own to replace. Nothing has been written.
struct ExportRefused : FileError {
    using FileError::FileError;
};

/// Writes the files whose bytes have changed, over any whose names differ only by letter case, and lists them in the
/// folder's manifest. All or nothing. Warnings of backups and of files left over go into the report.
/// Throws FileError or Cancelled.
void writeExport(Build& build, const ExportOptions& options, Progress& progress = Progress::ignored());

/// Builds the project, under names that spare the folder's other files where the target lets it choose, and writes it
/// unless the report has errors.
Build exportProject(const Project& project, ExportTarget target, const ExportOptions& options,
                    Progress& progress = Progress::ignored());

} // namespace scrollwork
