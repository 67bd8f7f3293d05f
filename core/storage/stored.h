#pragma once

#include "core/formats/project/project_files.h"
#include "core/storage/disk.h"

namespace scrollwork {

/// Of the two folders beside a project file, which have its name.
constexpr std::string_view levelFolderExtension = ".levels";
constexpr std::string_view artFolderExtension = ".art";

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

    /// Levels that opening left in their files. Until they are settled, the above has nothing of what is wrong with
    /// them.
    DeferredLevels deferred;

    /// Takes note of the deferred levels that have been read by now, and tells what was wrong with them.
    std::vector<Problem> settleLevels();
    /// Reads deferred levels in order for as long as their files fit in `bytes`, and settles them. Throws Cancelled.
    std::vector<Problem> readLevels(Progress& progress, std::int64_t bytes = std::numeric_limits<std::int64_t>::max());

    /// Where a listed path leads, in whatever letter case the disk has it.
    std::filesystem::path placeOf(const std::string& listed) const;
    /// The same as it is spelt, whether or not the disk has it.
    std::filesystem::path speltPlaceOf(const std::string& listed) const;
    std::filesystem::path pathOf(SideKey key) const { return placeOf(listings.at(key).path); }

    /// None too for a file that cannot be reached.
    std::optional<FileStamp> stampNow(const std::string& listed) const;
    bool hasChanged(const std::string& listed) const;
    /// The next save will replace whatever has changed.
    void disregardChanges();
    /// The listed paths of the project file, the levels and the files that could not be read.
    std::vector<std::string> watched() const;
    /// The tile and sprite sheets that were read or written, so not those for which a placeholder stands in.
    std::vector<SideKey> sheets() const;
    std::vector<std::string> sheetPaths() const;
    bool anyHasChanged(const std::vector<std::string>& listed) const;
    /// The absolute path of a level's file, if that holds what `current` does.
    std::optional<Listing> fileHolding(const Project& current, SideKey level) const;
    /// A warning for each level file in the project's folder that the project file does not list. Throws FileError.
    std::vector<Problem> unlistedLevels() const;
    /// The placeholders that `current` still shows.
    std::vector<const Placeholder*> standingIn(const Project& current) const;
};

} // namespace scrollwork
