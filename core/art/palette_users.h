#pragma once

#include "core/edit/colour_room.h"

#include <set>

namespace scrollwork {

using PaletteIds = std::set<PaletteId>;

/// The palettes that the art is ever seen in: its sheet's, and those of the levels that use it.
PaletteIds palettesShowing(const Project& project, const Library& library);
PaletteIds palettesShowing(const Project& project, const SpriteList& list);

/// `palette` and all that share art with it, directly or through others. An index means the same to all of them.
PaletteIds paletteFamily(const Project& project, PaletteId palette);

struct EntryUse {
    std::int64_t pixels = 0;
    int tiles = 0;
    int frames = 0;
    int backdrops = 0;
    bool transparent = false; ///< Some art treats it so; such pixels are not counted.

    bool any() const { return pixels > 0 || backdrops > 0 || transparent; }
};

using PaletteUse = std::array<EntryUse, paletteSize>;

/// Counts the art that is seen in the palette, each tile once however often it is placed.
PaletteUse useOf(const Project& project, PaletteId palette);

} // namespace scrollwork
