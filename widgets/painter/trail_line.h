#pragma once

#include "widgets/painter/viewport.h"

#include <vector>

class QColor;
class QPainter;

namespace scrollwork {

/// Draws paths through the level so that they show on any art. It stays fast for a ten-minute run.
void paintTrailLine(QPainter& painter, const Viewport& view, PixelRect exposed,
                    const std::vector<std::vector<PixelPos>>& lines, const QColor& colour);
/// The same, bolder, and with arrowheads that show which way the paths go.
void paintRouteLine(QPainter& painter, const Viewport& view, PixelRect exposed,
                    const std::vector<std::vector<PixelPos>>& lines, const QColor& colour);

} // namespace scrollwork
