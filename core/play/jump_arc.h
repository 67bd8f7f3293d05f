#pragma once

#include "core/model/project.h"

#include <vector>

namespace scrollwork {

enum class Heading : std::uint8_t { Left, Right };

/// The feet, frame by frame, of a full running jump by the project's rules, until it lands, dies or has dropped a
/// screen. It leaves from the floor if there is one within a tile or two below `from`, and else from that very pixel.
/// Empty under the top-down rules, and inside a wall.
std::vector<PixelPos> jumpArc(const Project& project, LevelId level, PixelPos from, Heading heading);

} // namespace scrollwork
