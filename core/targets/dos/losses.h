#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Tells, in one warning for each kind, what of the project the DOS files have no place for.
void warnOfLosses(const Project& project, Report& report);

} // namespace scrollwork
