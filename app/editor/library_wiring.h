#pragma once

#include "app/files/project_files.h"
#include "app/window/problem_watch.h"

namespace scrollwork {

/// Rearranging libraries, importing, ripping and reloading. The Tiles panel must be there already.
void addLibraryCommands(Workbench& bench, ProjectFiles& files, ProblemWatch& problems);

} // namespace scrollwork
