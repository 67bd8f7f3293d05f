#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// Plays the project from the start of `level` in a window of its own, until the user closes it. It makes the
/// program's one QApplication, and returns the exit status.
int runPlayWindow(int& argc, char** argv, const Project& project, LevelId level);

} // namespace scrollwork
