#pragma once

#include "app/window/problem_watch.h"

namespace scrollwork {

/// File > Add Maps as Levels. What the maps lose on the way is listed by `problems`.
void addMapImport(Workbench& bench, ProblemWatch& problems);

} // namespace scrollwork
