#pragma once

#include "core/colours/shared_colours.h"

namespace scrollwork {

/// `palette` and all that share art with it, directly or through others. An index means the same to all of them.
PaletteIds linkedPalettes(const Project& project, PaletteId palette);

struct EntryUse {
    std::int64_t pixels = 0;
    int tiles = 0;
    int frames = 0;
    int backdrops = 0;
    bool transparent = false; ///< It is some art's transparent index; those pixels are not counted.

    bool any() const { return pixels > 0 || backdrops > 0 || transparent; }
};

using PaletteUse = std::array<EntryUse, paletteSize>;

/// Counts the art that is seen in the palette, each tile once however often it is placed.
PaletteUse useOf(const Project& project, PaletteId palette);
/// The total for `entries`. A tile that has several of them counts once.
EntryUse useOf(const Project& project, PaletteId palette, const IndexSet& entries);

} // namespace scrollwork
