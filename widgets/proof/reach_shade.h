#pragma once

#include "core/proof/proof.h"
#include "widgets/painter/viewport.h"

class QPainter;

namespace scrollwork {

/// Darkens and hatches the cells that the player cannot reach, and draws a line on each floor that he can stand on. The
/// cost depends on the visible area, not on the size of the level.
void paintReach(QPainter& painter, const Viewport& view, PixelRect exposed, const Reach& reach, bool fromAbove);

} // namespace scrollwork
