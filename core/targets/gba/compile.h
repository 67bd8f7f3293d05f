#pragma once

#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/play/level_stage.h"
#include "core/targets/gba/compiled.h"

namespace scrollwork::gba {

/// The project retargeted to the GBA, with the colours that its old target showed.
Project onGba(const Project& project);

/// Adds the level's problems and budgets to the report, and returns nothing if it has errors. `project` must come from
/// onGba and have a tile size that the hardware supports. `stage` is the level's.
std::optional<CompiledLevel> compileLevel(const Project& project, const Level& level, const LevelStage& stage,
                                          Report& report, Progress& progress);

} // namespace scrollwork::gba
