#pragma once

#include "core/formats/project/side_files.h"

namespace scrollwork {

constexpr int projectFormatVersion = 1;
constexpr std::size_t maxManifestSize = 64 * mebibyte;

/// The project file: a project without its levels, pixels and carried bytes, and the paths of the files that hold them.
struct Manifest {
    Project project;
    Listings art; ///< Of the sheets and the carried files.
    std::vector<std::string> levelFiles;

    std::vector<std::string> paths() const;
};

/// Throws FileError if the libraries and sprite lists together are past the limits.
void requireArtWithinLimits(const std::string& file, const Project& project);

/// Throws FileError.
Manifest decodeManifest(const NamedBuffer& file);
Bytes encodeManifest(Manifest manifest);

} // namespace scrollwork
