#pragma once

#include "core/model/image.h"

namespace scrollwork {

/// Where the first whole tile starts: the offset at which the picture has the fewest different tiles. It is 0,0 unless
/// another is clearly better. Of a large picture only the busiest part is searched.
PixelPos findGridOffset(const Image& picture, int tileSize);

} // namespace scrollwork
