#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Warns of layouts that look right but play wrongly under the classic rules. Skips levels too large for the DOS game.
/// A DOS `target` always uses those rules, whatever the project's are.
void warnOfClassicTraps(const Project& project, Target target, Report& report);

} // namespace scrollwork
