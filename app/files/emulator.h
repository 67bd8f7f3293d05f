#pragma once

#include "app/window/problem_watch.h"

namespace scrollwork {

/// Play > Run in Emulator.
void addEmulator(Workbench& bench, ProblemWatch& problems);

} // namespace scrollwork
