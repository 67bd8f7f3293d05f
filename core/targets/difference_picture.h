#pragma once

#include "core/formats/bytes.h"
#include "core/model/project.h"

namespace scrollwork {

struct LevelVersion {
    const Project& project;
    const Level& level;
};

/// A PNG with the part of a level that has changed, before and after, side by side. What is the same is dimmed, and
/// changed cells and objects are outlined.
void renderDifferencePng(LevelVersion before, LevelVersion after, const ByteSink& sink);

} // namespace scrollwork
