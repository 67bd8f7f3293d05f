#pragma once

#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/model/project.h"
#include "core/targets/dos/dos_game.h"

namespace scrollwork {

/// Converts a project for the 1994 game, adding budgets and problems to `report`. Returns nothing if that has errors.
/// Art that already fits keeps its tile numbers and indices.
std::optional<DosGame> compileDos(const Project& project, Report& report, Progress& progress);

} // namespace scrollwork
