#pragma once

#include "core/formats/project/project_files.h"
#include "core/storage/disk.h"

namespace scrollwork {

/// Of the two folders beside a project file, which have its name.
constexpr std::string_view levelFolderExtension = ".levels";
constexpr std::string_view artFolderExtension = ".art";

/// A project's files as they were when last read or written. With it, a save touches only what has changed, and knows
/// what someone else has changed meanwhile.
struct DiskSnapshot {
    std::filesystem::path file; ///< Absolute.
    Project project;
    Listings listings;
    std::set<SideKey> needRewriting; ///< Files that the next save writes, even with no edit.
    /// Their paths are absolute. Those that are no longer shown are kept, since an undo can bring them back.
    std::vector<Placeholder> placeholders;
    /// By listed path; the project file is under its own name. None for a file that was missing.
    std::map<std::string, std::optional<FileStamp>> stamps;

    /// Where a listed path leads, in whatever letter case the disk has it.
    std::filesystem::path placeOf(const std::string& listed) const;
    /// The same as it is spelt, whether or not the disk has it.
    std::filesystem::path literalPathOf(const std::string& listed) const;
    std::filesystem::path pathOf(SideKey key) const { return placeOf(listings.at(key).path); }

    /// None too for a file that cannot be reached.
    std::optional<FileStamp> stampNow(const std::string& listed) const;
    bool hasChanged(const std::string& listed) const;
    /// Makes the next save replace whatever has changed.
    void overwriteChanges();
    /// The listed paths of the project file, the levels and the files that could not be read.
    std::vector<std::string> watched() const;
    /// The tile and sprite sheets that were read or written, so not those that have a placeholder.
    std::vector<SideKey> sheets() const;
    std::vector<std::string> sheetPaths() const;
    bool anyChanged(const std::vector<std::string>& listed) const;
    /// Whether the file is in the folders of a project of another name, as after the project file is copied or renamed.
    bool isInOtherProjectsFolder(const std::string& listed) const;
    /// A warning for each level file in the project's folder that the project file does not list. Throws FileError.
    std::vector<Problem> unlistedLevels() const;
    /// The placeholders that `current` still shows.
    std::vector<const Placeholder*> placeholdersIn(const Project& current) const;
};

} // namespace scrollwork
