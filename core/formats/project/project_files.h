#pragma once

#include "core/formats/bytes.h"
#include "core/formats/imported.h"
#include "core/model/progress.h"

namespace scrollwork {

/// Gives the file at a path that the project file lists, or throws FileError, as it must for more than `limit` bytes.
using FetchFile = std::function<NamedBuffer(const std::string& path, std::size_t limit)>;

/// Throws FileError.
Imported decodeProject(const NamedBuffer& projectFile, const FetchFile& fetch, Progress& progress);

/// One of the files beside a project file.
struct SideFile {
    enum class Folder : std::uint8_t { Levels, Art };

    Folder folder = Folder::Art;
    std::string title; ///< The user's text, which may be anything.
    std::string extension;
    Bytes bytes;
};

/// Hands each side file to `store`, which answers with the path to list, and returns the project file.
Bytes encodeProject(const Project& project, const std::function<std::string(SideFile)>& store, Progress& progress);

} // namespace scrollwork
