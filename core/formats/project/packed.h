#pragma once

#include "core/formats/bytes.h"
#include "core/model/project.h"

namespace scrollwork {

/// All of a project's files in memory, the project file first. It lists the others by their places.
std::vector<Bytes> packProject(const Project& project);

/// Throws FileError, naming `name`, if any part is missing or damaged.
Project unpackProject(const std::vector<Bytes>& parts, const std::string& name);

} // namespace scrollwork
