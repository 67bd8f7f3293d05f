#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// How many entries it would take to destroy every breakable and collectable block, against the list's capacity.
Budget blockBudget(const Project& project);

/// Checks the limits of play on any target. Reports the block budget if it is used, and warns when it is exceeded or a
/// level has too many enemies.
Report checkPlay(const Project& project);

} // namespace scrollwork
