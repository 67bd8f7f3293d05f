#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Warns of what looks right in a level but plays wrongly by the classic rules. Levels too large for the DOS game are
/// passed over.
void warnOfClassicTraps(const Project& project, Report& report);

} // namespace scrollwork
