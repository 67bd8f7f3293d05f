#pragma once

#include "core/formats/bytes.h"

#include <map>

namespace scrollwork {

constexpr std::string_view exportManifestName = "SCROLLWK.EXP";

/// The files that one project or map has exported into a folder.
struct ExportRecord {
    std::string source; ///< Its path from that folder. For a project that has no file, its title.
    std::string origin; ///< A hash of its absolute path at the first export, which still holds if the folder is moved.
    std::map<std::string, std::string> hashes; ///< By file name.
};

using ExportManifest = std::vector<ExportRecord>;

/// Ignores carriage returns, which git may add.
std::string exportHashOf(std::string_view bytes);

Bytes encodeExportManifest(ExportManifest manifest);
/// Throws FileError.
ExportManifest decodeExportManifest(const NamedBuffer& file);

} // namespace scrollwork
