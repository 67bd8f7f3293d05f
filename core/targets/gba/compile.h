#pragma once

#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/play/level_stage.h"
#include "core/targets/gba/compiled.h"

namespace scrollwork::gba {

/// The project as the console plays it. Its colours are those that it showed before, at the console's depth.
Project onGba(const Project& project);

/// Adds the level's problems and budgets to the report; nothing comes of a level with errors. `project` is one that
/// onGba gave, with tiles of a size that the hardware takes, and `stage` is the level's.
std::optional<CompiledLevel> compileLevel(const Project& project, const Level& level, const LevelStage& stage,
                                          Report& report, Progress& progress);

} // namespace scrollwork::gba
