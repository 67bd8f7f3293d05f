#pragma once

#include "core/model/layer_looks.h"

namespace scrollwork {

/// Cells of one library, where they collide.
struct CollisionGrid {
    const Library* library = nullptr;
    Grid cells;
    bool isOverhang = false; ///< They are the other cells that large tiles cover.
};

/// The layer's grids, moved by its offset to the nearest cell. A large tile also counts in every cell whose middle it
/// covers, unless it can be broken or collected.
std::vector<CollisionGrid> collisionGrids(const Project& project, const Layer& layer, const LayerLook& look);

} // namespace scrollwork
