#pragma once

#include "app/files/project_files.h"
#include "app/window/problem_watch.h"

namespace scrollwork {

/// File > Add Maps as Levels. What the maps lose on the way is listed by `problems`.
void addMapImport(Workbench& bench, ProblemWatch& problems);
/// A bar under the canvas that names a file that could not be read, and the command that finds it.
void addRelink(Workbench& bench, ProjectFiles& files);
void addEmulator(Workbench& bench, ProblemWatch& problems);

} // namespace scrollwork
