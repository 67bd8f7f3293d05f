#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// Changes the screen's size, and with it the blocks'. Each level gets new blocks over all that its old ones covered,
/// from the same bottom-left corner, and locks go to the nearest edges. Returns how many locks found no edge.
int resizeScreen(Project& project, PixelSize screen);

} // namespace scrollwork
