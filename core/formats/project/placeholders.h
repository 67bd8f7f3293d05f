#pragma once

#include "core/formats/project/side_files.h"

namespace scrollwork {

/// Stands in for a side file that cannot be read. Until the user draws on it, a save lists that file as before.
struct Placeholder {
    SideKey key;
    Listing listing;
    std::string cause; ///< Names the file.
    Project shown;     ///< Holds the stand-in, untouched.

    bool isShownIn(const Project& project) const { return sameDrawing(project, shown, key); }
};

/// Null for a file that has been read.
const Placeholder* placeholderFor(const std::vector<Placeholder>& placeholders, const Project& project, SideKey key);

/// Gives a library's tiles, or a list's frames, pictures of their own numbers.
void numberArt(Project& project, SideKey key, const std::vector<PixelRect>& rects);

/// An empty, locked level with no id. The project must have a library.
Level placeholderLevel(const Project& project, const std::string& listedPath);

} // namespace scrollwork
