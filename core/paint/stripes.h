#pragma once

#include "core/model/grid.h"

#include <functional>

namespace scrollwork {

/// Calls `work` for stripes of whole rows that together make up `area`: on all cores at once if the area is vast.
void inStripes(ChunkRect area, const std::function<void(ChunkRect)>& work);

/// The same, for work that sets chunks of `grid`, each in its own stripe.
void editInStripes(Grid& grid, ChunkRect area, const std::function<void(ChunkRect)>& work);

} // namespace scrollwork
