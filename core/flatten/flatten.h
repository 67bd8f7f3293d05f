#pragma once

#include "core/flatten/flat_level.h"
#include "core/model/problem.h"

/// A machine shows only plain layers (see isPlain). These give a project in which all are, and which plays the same.
/// Levels and layers keep their ids and numbers. What has been added has negative ids.
namespace scrollwork {

/// Reports what the machine cannot show as it is.
Project flattened(const Project& project, Target machine, Report& report, Progress& progress = Progress::ignored());

/// Flattens a project for its own target after each edit, redoing only the levels that the edit touches.
class FlattenCache {
public:
    /// A `free` project is given back as it is.
    Project flattened(const Project& project);

private:
    Project m_source;
    std::map<LevelId, FlatLevel> m_levels;
};

} // namespace scrollwork
