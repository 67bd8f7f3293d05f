#pragma once

#include "core/proof/allowance.h"
#include "core/proof/cell_mask.h"
#include "core/proof/terrain.h"

namespace scrollwork::proof {

/// At least every cell that a live enemy can ever overlap, whatever has been destroyed. Row 0 also stands for the air
/// above the level. Empty under the classic rules, whose enemies neither kill nor carry.
CellMask hauntsOf(const Terrain& terrain, Progress& progress);

} // namespace scrollwork::proof
