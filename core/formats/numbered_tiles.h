#pragma once

#include "core/model/library.h"

namespace scrollwork {

/// Up to 1000 placeholder tiles of 16 pixels that show their own numbers in the DOS game's fixed colours, for a map
/// whose art is missing. Unless `opaque`, they are a small label on index 0.
std::vector<Tile> numberedTiles(int count, bool opaque);

} // namespace scrollwork
