#pragma once

#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/model/project.h"

namespace scrollwork {

/// Checks that apply to every target, such as references to tiles, levels and places that do not exist.
Report checkIntegrity(const Project& project, Progress& progress);

} // namespace scrollwork
