#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Adds one warning that lists the features in use that the DOS files cannot store.
void warnOfLosses(const Project& project, Report& report);

} // namespace scrollwork
