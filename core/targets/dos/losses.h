#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Tells, in one warning, what the levels use that the DOS files have no place for.
void warnOfLosses(const Project& project, Report& report);

} // namespace scrollwork
