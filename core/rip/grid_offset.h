#pragma once

#include "core/model/image.h"

namespace scrollwork {

/// Where the first whole tile starts: the offset that gives the fewest distinct tiles. It is 0,0 unless another is
/// clearly better. In a large picture only the most detailed part is searched.
PixelPos findGridOffset(const Image& picture, int tileSize);

} // namespace scrollwork
