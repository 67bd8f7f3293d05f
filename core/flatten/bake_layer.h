#pragma once

#include "core/model/layer_looks.h"
#include "core/model/progress.h"

namespace scrollwork {

/// Cells with the one library whose tiles fill them.
struct FlatLayer {
    Grid cells;
    Library library;
    bool lostAlpha = false;  ///< Partly clear pixels were blended, or made clear or opaque.
    bool overflowed = false; ///< It needed more tiles than a library holds, so cells are missing.
};

/// Cuts what a layer draws along the grid, into true-colour tiles whose pixels are clear or opaque. They collide,
/// animate and break as the layer's do. Translucent ones are blended with the layers `behind`.
FlatLayer bakeLayer(const Project& project, const Level& level, int layer, std::span<const FlatLayer* const> behind,
                    Progress& progress);

} // namespace scrollwork
