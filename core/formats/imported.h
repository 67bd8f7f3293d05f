#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// A project as it was read, and what the reader had to leave out, guess or approximate.
struct Imported {
    Project project;
    std::vector<Problem> notes;
};

} // namespace scrollwork
