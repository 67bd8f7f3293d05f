#pragma once

#include "core/formats/bytes.h"
#include "core/formats/project/index_hints.h"
#include "core/model/project.h"

#include <map>

/// The files beside a project file.
namespace scrollwork {

enum class SideKind : std::uint8_t { TileSheet, SpriteSheet, Carried, Level };

struct SideKey {
    SideKind kind = SideKind::Level;
    int owner = 0; ///< The id of the library, sprite list or level; for a carried file, its position.

    auto operator<=>(const SideKey&) const = default;
};

/// What the project file says of one side file.
struct Listing {
    std::string path;
    std::vector<PixelRect> rects; ///< Where a sprite list's frames, or a collection's tiles, lie.
    IndexHints indexHints;
    bool repeatsTransparentColour = false; ///< As read, against coloursOnSheet. The next save mends that.
};
using Listings = std::map<SideKey, Listing>;

/// In the order in which the project file lists them.
std::vector<SideKey> sideKeysOf(const Project& project);
bool hasSideFile(const Project& project, SideKey key);
/// The name that the user gave its owner, which may be anything.
const std::string& sideTitle(const Project& project, SideKey key);

/// The palette that a sheet is saved with: the one that its art names, or else the first.
const Palette& sheetPalette(const Project& project, PaletteId named);

/// Whether both projects have the file and would give it the same bytes. What they share is not looked at.
bool sameSideFile(const Project& a, const Project& b, SideKey key);
/// The same for only what the user draws or places: names and palettes may differ.
bool sameDrawing(const Project& a, const Project& b, SideKey key);

/// Updates all of `listing` but its path. Throws FileError.
Bytes encodeSideFile(const Project& project, SideKey key, Listing& listing);

} // namespace scrollwork
