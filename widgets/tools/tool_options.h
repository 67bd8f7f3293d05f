#pragma once

#include "widgets/tools/tool.h"

class QWidget;

namespace scrollwork {

// Controls for the bar above the canvas. Each follows the brush, so several tools may have one of their own.

QWidget* brushSizeChooser(Brush& brush);
QWidget* terrainChooser(const ToolContext& context);
QWidget* attributeChooser(const ToolContext& context);

} // namespace scrollwork
