#pragma once

#include "core/model/project.h"

#include <bitset>

namespace scrollwork {

using IndexSet = std::bitset<paletteSize>;
using IndexMap = std::array<std::uint8_t, paletteSize>;

IndexMap unchangedIndices();

/// Pixels may be wider than a byte, with paletteSize for none.
template <class Pixels>
IndexSet indicesAmong(const Pixels& pixels) {
    std::array<bool, paletteSize + 1> seen{};
    for (const int index : pixels)
        seen[index] = true;
    IndexSet indices;
    for (int index = 0; index < paletteSize; ++index)
        indices[index] = seen[index];
    return indices;
}

IndexSet indicesIn(const Image& image);
/// Excludes the transparent index.
IndexSet indicesIn(const Library& library);
Image remapped(Image image, const IndexMap& map);

/// Every index that some art, sprite or backdrop of the project uses or treats as transparent.
IndexSet indicesInUse(const Project& project);

/// Maps each `wanted` colour of `source` to an entry of `palette`. In order of preference: the same index if it has
/// that colour, an equal colour elsewhere, an entry that is not `taken` (which is overwritten), the nearest colour. If
/// free entries are too few, the most representative colours get them. Nothing maps to `transparent`. The target's
/// fixed entries are matched as it shows them, and never changed.
IndexMap allocateColours(Colours& palette, Target target, IndexSet taken, const Colours& source, IndexSet wanted,
                         std::optional<std::uint8_t> transparent);

} // namespace scrollwork
