#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// How many entries it would take to destroy every breakable and collectable block, against the list's capacity.
Budget blockBudget(const Project& project);

/// What play cannot hold, for any target: the budget above where there are such blocks, and a warning when they
/// exceed it, or a level has more enemies than play tracks.
Report checkPlay(const Project& project);

} // namespace scrollwork
