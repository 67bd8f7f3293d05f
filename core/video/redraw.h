#pragma once

#include "core/video/compositor.h"
#include "core/video/scene.h"

namespace scrollwork {

/// Whether play shows no more of the level than a machine could: plain layers, and no object's picture.
bool playsPlainly(const Project& project, const Level& level);

/// Draws every layer and sprite from scratch. The frame is indexed if the level plays plainly, and else in true colour.
/// The scene's level must be in the project.
Image redraw(const Project& project, const Scene& scene, Compositor& compositor);

} // namespace scrollwork
