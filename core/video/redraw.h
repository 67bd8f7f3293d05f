#pragma once

#include "core/model/project.h"
#include "core/video/scene.h"

namespace scrollwork {

/// The plain way to draw a frame: every layer and sprite from nothing. The scene's level must be in the project.
Image redraw(const Project& project, const Scene& scene);

} // namespace scrollwork
