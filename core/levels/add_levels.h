#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Appends the levels of `from`, with the art that they need, and gives their ids. Equal palettes are shared. So are
/// libraries that look the same, with the terrains and attributes of both, unless that would change a level. Attribute
/// bits move to where `into` has the same meaning. A level keeps its id if that is free, so that warps between maps
/// that were exported together find each other again.
/// For another tile size, nothing is added and `notes` gets an error.
std::vector<LevelId> addLevelsFrom(Project& into, const Project& from, std::vector<Problem>& notes);

} // namespace scrollwork
