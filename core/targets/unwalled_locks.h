#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Locks stop the camera, not the player. Warns of those that no event opens and no wall guards, where he would walk
/// out of sight: there is a way from the middle of one of the two blocks to the middle of the other.
void warnOfUnwalledLocks(const Project& project, const Level& level, Report& report);

} // namespace scrollwork
