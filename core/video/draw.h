#pragma once

#include "core/model/project.h"
#include "core/video/scene.h"

namespace scrollwork {

/// Draws the part `from` of a sheet, turned by `flips`, with its top-left at `corner`. Only pixels inside `clip`
/// change. The sheet may be `target` itself if the two areas do not overlap.
void drawPart(Image& target, PixelRect clip, PixelPos corner, const Image& sheet, PixelRect from, Flips flips,
              std::optional<std::uint8_t> transparent);

/// `offset` is added to each sprite's own position.
void drawSprites(Image& target, PixelRect clip, PixelPos offset, std::span<const SceneSprite> sprites);

/// Draws one cell's tile, if it has one.
void drawCell(Image& target, PixelRect clip, PixelPos corner, const Library& library, Cell cell);

} // namespace scrollwork
