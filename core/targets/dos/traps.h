#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Warns of what looks right in a level but plays wrongly by the classic rules. Levels too large for the DOS game are
/// passed over. The DOS game has those rules whatever the project's are, so `target` counts too.
void warnOfClassicTraps(const Project& project, Target target, Report& report);

} // namespace scrollwork
