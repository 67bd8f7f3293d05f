#pragma once

#include "core/model/grid.h"

#include <functional>

namespace scrollwork {

/// Splits `area` into stripes of whole rows and calls `work` on each, in parallel if the area is large.
void inStripes(ChunkRect area, const std::function<void(ChunkRect)>& work);

/// The same, for work that sets chunks of `grid`, each in its own stripe.
void editInStripes(Grid& grid, ChunkRect area, const std::function<void(ChunkRect)>& work);

} // namespace scrollwork
