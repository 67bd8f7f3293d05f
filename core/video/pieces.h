#pragma once

#include "core/gba/objects.h"
#include "core/model/image.h"

#include <vector>

namespace scrollwork {

/// The squares that cover all of a sprite's pixels but index 0, for the Game Boy Advance. Each is named `art`.
std::vector<gba::Piece> piecesOf(const Image& picture, int art = 0);

} // namespace scrollwork
