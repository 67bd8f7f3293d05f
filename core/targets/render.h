#pragma once

#include "core/formats/bytes.h"
#include "core/model/progress.h"
#include "core/model/project.h"

namespace scrollwork {

/// The level's seen layers at 1:1 in the colours that its target shows, drawn a band at a time. Without a backdrop,
/// what no tile covers is transparent. The PNG is indexed, unless the tiles leave no index for that.
void renderLevelPng(const Project& project, const Level& level, const ByteSink& sink,
                    Progress& progress = Progress::ignored());

} // namespace scrollwork
