#pragma once

#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// Warns of required values that are missing, references that dangle, and levels with too many objects of a type.
void checkFields(const Project& project, Report& report);

/// An error for each value that does not suit its field, and for each object of an unknown type. Only a file can bring
/// these in, so each names the one that `fileOf` gives for its place.
std::vector<Problem> findWrongValues(const Project& project, const std::function<std::string(const Place&)>& fileOf);

/// Whether that would still find one in the level of `place`, or else anywhere outside the levels.
bool hasWrongValues(Project project, const Place& place);

} // namespace scrollwork
