#pragma once

#include "core/gba/objects.h"
#include "core/model/image.h"

#include <vector>

namespace scrollwork {

/// Covers a sprite's opaque pixels with Game Boy Advance subsprites, each of which gets the index `art`.
std::vector<gba::Subsprite> subspritesOf(const Image& picture, int art = 0);

} // namespace scrollwork
