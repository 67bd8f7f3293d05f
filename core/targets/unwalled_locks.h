#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Locks stop the camera but not the player, who could walk off screen. Warns of each lock that no event opens and that
/// has an open path between the middles of its two blocks.
void warnOfUnwalledLocks(const Project& project, const Level& level, Report& report);

} // namespace scrollwork
