#pragma once

#include "app/editor/problem_watch.h"
#include "app/editor/project_files.h"

namespace scrollwork {

/// Rearranging libraries, importing, ripping and reloading. The Tiles panel must be there already.
void addLibraryCommands(Workbench& bench, ProjectFiles& files, ProblemWatch& problems);

} // namespace scrollwork
