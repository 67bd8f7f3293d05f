#pragma once

#include "widgets/tools/tool.h"

class QWidget;

namespace scrollwork {

/// Asks how often random painting and terrain variants should choose each of the brush's tiles.
void editTileWeights(const ToolContext& context, QWidget* parent);

} // namespace scrollwork
