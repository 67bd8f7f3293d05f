#pragma once

#include "core/proof/proof.h"
#include "widgets/painter/viewport.h"

class QPainter;

namespace scrollwork {

/// Darkens and hatches the cells that the player cannot get to, and draws a line on each floor that he can stand on.
/// Its cost follows the dots on screen.
void paintReach(QPainter& painter, const Viewport& view, PixelRect exposed, const Reach& reach, bool fromAbove);

} // namespace scrollwork
