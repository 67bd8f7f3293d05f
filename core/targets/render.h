#pragma once

#include "core/formats/bytes.h"
#include "core/model/progress.h"
#include "core/model/project.h"

namespace scrollwork {

/// Renders the level's drawn layers at 1:1 in its target's colours, a band at a time. Without a backdrop, uncovered
/// pixels are transparent. The PNG is indexed, unless that leaves no index free for transparency.
void renderLevelPng(const Project& project, const Level& level, const ByteSink& sink,
                    Progress& progress = Progress::ignored());

} // namespace scrollwork
