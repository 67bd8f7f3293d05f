#pragma once

#include <string>

namespace scrollwork {

/// Lower-case letters and digits of any script, with hyphens between: a name that every file system takes.
std::string fileStemOf(const std::string& title);

} // namespace scrollwork
