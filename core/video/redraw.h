#pragma once

#include "core/model/project.h"
#include "core/video/scene.h"

namespace scrollwork {

/// Draws every layer and sprite from scratch. The scene's level must be in the project.
Image redraw(const Project& project, const Scene& scene);

} // namespace scrollwork
