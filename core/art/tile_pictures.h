#pragma once

#include "core/model/grid.h"
#include "core/model/library.h"

namespace scrollwork {

/// A block of cells as one picture, with their flips. Of a collection, only the first cell, whole.
Image pictureOfBlock(const Library& library, const Grid& block, int tileSize);

/// Changes the block's tiles so that it shows `picture`. Only changed pixels are written, so a tile that appears twice
/// gets the edits made to both.
void redrawBlock(Library& library, const Grid& block, const Image& picture, int tileSize);

/// Sets the pixel that the cell, with its flips, shows at `shown`. The library must have the cell's tile.
void setPixelOfCell(Library& library, Cell cell, PixelPos shown, Pixel colour);

/// Appends a copy of `original` and returns its number; nothing if the library is full.
std::optional<int> appendCopy(Library& library, int original);

/// Inserts a frame that lasts as long as the one before it. A still tile first becomes its own frame 0.
/// Returns the new frame's position, which is after `after`.
int addAnimationFrame(Library& library, int tile, int after, int shows);

/// Makes each of `tiles` play all of them in turn, starting with itself.
void animateInTurn(Library& library, std::span<const int> tiles);

} // namespace scrollwork
