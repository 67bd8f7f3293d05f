#pragma once

#include "core/game/state.h"

/// The 1994 game's camera. Its figures are for a page of 22 x 15 tiles, and scale with other pages.
namespace scrollwork::game {

/// The part of a player's `step` that the camera follows, when it brings him to `at`.
PixelPos pageFollows(const Camera& camera, const Stage& stage, PixelPos at, PixelPos step);

/// A step that does not fit is refused, and one as long as a tile warps.
void scrollPage(Camera& camera, const Stage& stage, Axis axis, int distance);
Camera warpedPage(const Stage& stage, PixelPos view);

/// Follows or looks, as one frame of the classic player asks.
void followClassic(Camera& camera, const Stage& stage, const Deeds& deeds);

/// How far the screen can be from the page's top-left.
inline PixelPos pageSlack(const Stage& stage) {
    return {stage.page.width * stage.tileSize - stage.screen.width,
            stage.page.height * stage.tileSize - stage.screen.height};
}

} // namespace scrollwork::game
