#pragma once

#include "core/model/project.h"

#include <bitset>

namespace scrollwork {

using IndexSet = std::bitset<paletteSize>;
using IndexMap = std::array<std::uint8_t, paletteSize>;

/// At the target's colour depth, as they would show in any entry that the target does not replace.
Colours atDepthOf(Target target, Colours colours);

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
/// Those that are drawn, so not the transparent one.
IndexSet indicesIn(const Library& library);
Image remapped(Image image, const IndexMap& map);

/// Every index that some art, sprite or backdrop of the project uses or treats as transparent.
IndexSet indicesInUse(const Project& project);

/// Finds a place in `palette` for each of the `wanted` colours of `source`: its own index if the colour is there, else
/// an equal colour, else an entry that is not `taken`, which is changed, else the nearest colour. Where entries are too
/// few, they go to the colours that best stand for the rest. No colour is sent to `transparent`, and entries that the
/// target replaces are matched as it shows them, never changed.
IndexMap makeRoom(Colours& palette, Target target, IndexSet taken, const Colours& source, IndexSet wanted,
                  std::optional<std::uint8_t> transparent);

} // namespace scrollwork
