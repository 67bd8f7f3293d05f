#pragma once

#include "core/formats/project/project_files.h"
#include "core/storage/disk.h"

namespace scrollwork {

/// A project's files as they were when last read or written. With it, a save touches only what has changed, and knows
/// what someone else has changed meanwhile.
struct Stored {
    std::filesystem::path file; ///< Absolute.
    Project project;
    Listings listings;
    std::set<SideKey> mended;
    /// Their paths are absolute. Those that no longer stand in are kept, since an undo can bring them back.
    std::vector<Placeholder> placeholders;
    /// By listed path; the project file is under its own name. None for a file that was missing.
    std::map<std::string, std::optional<FileStamp>> stamps;

    /// Where a listed path leads, in whatever letter case the disk has it.
    std::filesystem::path placeOf(const std::string& listed) const;
    std::filesystem::path pathOf(SideKey key) const { return placeOf(listings.at(key).path); }

    /// None too for a file that cannot be reached.
    std::optional<FileStamp> stampNow(const std::string& listed) const;
    bool hasChanged(const std::string& listed) const;
    /// The next save will replace whatever has changed.
    void disregardChanges();
    /// The listed paths of the project file, the levels and the files that could not be read.
    std::vector<std::string> watched() const;
    bool anyWatchedHasChanged() const;
    /// The placeholders that `current` still shows.
    std::vector<const Placeholder*> standingIn(const Project& current) const;
};

/// The name on disk, where one that was typed differs only by letter case.
std::filesystem::path asOnDisk(const std::filesystem::path& path);

} // namespace scrollwork
