#pragma once

#include "core/formats/imported.h"
#include "core/formats/project/placeholders.h"
#include "core/model/progress.h"

#include <set>

namespace scrollwork {

/// Where the paths that a project file lists lead.
struct SideSource {
    /// Called on several threads at once. Throws FileError, as it must for more than `limit` bytes.
    std::function<NamedBuffer(const std::string& path, std::size_t limit)> fetch;
    /// A level that need not be read again, or null.
    std::function<const Level*(const std::string& path)> knownLevel = [](const std::string&) { return nullptr; };
};

struct DecodedProject : Imported {
    Listings listings;
    std::set<SideKey>
        needRewriting; ///< Reading changed these, so their files must be written again with the project file.
    std::vector<Placeholder> placeholders; ///< Each has an error among the notes.
};

/// Throws FileError for the project file. A side file that is missing or damaged gets a placeholder.
DecodedProject decodeProject(const NamedBuffer& projectFile, const SideSource& source, Progress& progress);

/// Reads a sheet or a carried file into the project, and updates `listing`. Throws FileError, and then changes nothing.
void decodeArt(const NamedBuffer& file, SideKey key, Listing& listing, Imported& imported);

/// `listings` must have each of the project's side files. Throws FileError.
Bytes encodeProjectFile(const Project& project, const Listings& listings);

/// All of a project's files in memory, the project file first. It lists the others by their places.
std::vector<Bytes> packProject(const Project& project);

/// Throws FileError, naming `name`, if any part is missing or damaged.
Project unpackProject(const std::vector<Bytes>& parts, const std::string& name);

/// Replaces a placeholder by what `file` holds. Throws FileError.
Imported relinked(Project project, const Placeholder& placeholder, const NamedBuffer& file);

} // namespace scrollwork
