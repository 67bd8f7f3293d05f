#pragma once

#include "core/model/project.h"
#include "core/targets/gba/compiled.h"

namespace scrollwork::gba {

/// The header with the types that the levels' C files use.
NamedBuffer typesHeader();

/// The level's tables as a C file, a header and raw binaries, named as grit names them.
void appendSources(std::vector<NamedBuffer>& files, const Project& project, const Level& level,
                   const CompiledLevel& compiled);

} // namespace scrollwork::gba
