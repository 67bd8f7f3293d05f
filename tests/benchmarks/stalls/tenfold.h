#pragma once

#include "core/model/project.h"

namespace scrollwork::test {

/// A project with ten times the levels and tiles of `sample`, whose first level has ten times the cells of a full DOS
/// map and 500 objects.
Project tenfold(Project sample);

} // namespace scrollwork::test
