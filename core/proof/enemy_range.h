#pragma once

#include "core/proof/cell_mask.h"
#include "core/proof/step_budget.h"
#include "core/proof/trait_cache.h"

namespace scrollwork::proof {

/// A superset of the cells that a live enemy can ever overlap, whatever has been destroyed. Row 0 also stands for the
/// air above the level. Empty under the classic rules, whose enemies neither kill nor bounce the player.
CellMask enemyRangeOf(const TraitCache& cache, Progress& progress);

} // namespace scrollwork::proof
