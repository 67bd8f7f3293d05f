#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// Room for a few screens, and within every target's limits.
CellSize defaultLevelSize(const Project& project);

/// An empty level after `like`, with its palette, sprites, backdrop and background and foreground libraries.
LevelId addLevel(Project& project, LevelId like);
LevelId duplicateLevel(Project& project, LevelId original);
/// Also removes the warps into it. The last level is never removed.
void removeLevel(Project& project, LevelId level);

} // namespace scrollwork
