#pragma once

#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/model/project.h"

namespace scrollwork {

/// Warns of what is amiss whatever the target: references to tiles, levels and places that do not exist.
Report checkSoundness(const Project& project, Progress& progress);

} // namespace scrollwork
