#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Appends the levels of `from` with the art that they need, and returns their ids. Equal palettes are shared.
/// Libraries with the same pixels are merged, with the terrains and attributes of both, unless that would change a
/// level. Attribute bits are remapped to those with the same meaning in `into`. A level keeps its id if that is free,
/// so that warps between maps exported together still work. If the tile sizes differ, nothing is added and `notes` gets
/// an error.
std::vector<LevelId> addLevelsFrom(Project& into, const Project& from, std::vector<Problem>& notes);

} // namespace scrollwork
