#pragma once

#include "tests/support/screen/screen.h"

namespace scrollwork::test {

/// Writes a Tiled map of two layers into the screen's home and returns its name. The upper layer is textured blue sky
/// with scattered red ledges, over green ground in the bottom fifth, so a pixel's colour tells what is there.
QString writeCourse(const Screen& screen, QSize cells);

bool isSky(std::uint32_t pixel);
bool isGround(std::uint32_t pixel);

} // namespace scrollwork::test
