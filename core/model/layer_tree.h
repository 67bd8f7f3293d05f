#pragma once

#include "core/model/level.h"

/// A level's layers are one list from back to front, in which a group comes right after all that it holds.
namespace scrollwork {

/// The first of the run of layers that ends with `layer` and holds all that is in it.
int firstLayerIn(const Level& level, int layer);

/// Restores that order after a merge or a script's edit. A layer whose group is missing, or is inside the layer
/// itself, goes to the top level. Of layers with one id, the first keeps it.
void mendLayerTree(std::vector<Layer>& layers);

} // namespace scrollwork
