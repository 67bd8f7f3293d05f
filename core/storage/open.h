#pragma once

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/storage/disk_snapshot.h"
#include "core/storage/folder_lock.h"

#include <filesystem>

namespace scrollwork {

constexpr std::string_view projectExtension = ".scrollwork";
constexpr std::string_view pictureExtensions[] = {".png", ".pcx", ".bmp", ".gif"};

struct Opened {
    Project project;
    std::optional<DiskSnapshot> snapshot; ///< None for a foreign file, which gives an unsaved project.
    std::vector<Problem> notes; ///< What was left out, guessed or approximated. An error tells of a placeholder.
    std::vector<std::filesystem::path> sources; ///< The files that were read.
};

/// Opens a project or a foreign file, going by its extension in any letter case. Throws FileError or Cancelled.
Opened openFile(const std::filesystem::path& file, Progress& progress = Progress::ignored());

/// Opens the project again, reading only the levels that have changed. For the listed paths that are to be
/// `replaced`, it takes what `last` has where it can, and the next save writes that. Throws FileError or Cancelled.
Opened reopen(const DiskSnapshot& last, Progress& progress = Progress::ignored(),
              const std::set<std::string>& replaced = {});

/// For openFile and reopen. `lock` and `last` may be null.
Opened openProject(const std::filesystem::path& path, const FolderLock* lock, const DiskSnapshot* last,
                   Progress& progress, const std::set<std::string>& replaced = {});

/// The extensions that openFile knows, in lower case and with their dots.
std::vector<std::string> openableExtensions();

/// PNG, PCX, BMP or GIF. `colourNote` words what happened to the colours. Throws FileError.
Picture openPicture(const std::filesystem::path& path, TrueColours trueColours = TrueColours::Reduce);

enum class Sample : std::uint8_t { Lantern, Garden, Ember };

constexpr Sample allSamples[] = {Sample::Lantern, Sample::Garden, Sample::Ember};

const char* nameOf(Sample sample);
Project openSample(Sample sample);

} // namespace scrollwork
