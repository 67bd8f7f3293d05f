#pragma once

#include "core/game/state.h"

/// The 1994 game's camera. Its figures are for a page of 22 x 15 tiles, and scale with other pages.
namespace scrollwork::game {

/// How much of the player's `step`, which ended at `at`, the camera follows.
PixelPos pageFollows(const Camera& camera, const Stage& stage, PixelPos at, PixelPos step);

/// Ignores a scroll that would leave the level. A scroll of a tile or more warps the page.
void scrollPage(Camera& camera, const Stage& stage, Axis axis, int distance);
Camera warpedPage(const Stage& stage, PixelPos view);

/// Applies the scroll, or the look up or down, that a classic player's step asked for.
void followClassic(Camera& camera, const Stage& stage, const StepResult& result);

/// How far the screen can be from the page's top-left.
inline PixelPos pageSlack(const Stage& stage) {
    return {stage.page.width * stage.tileSize - stage.screen.width,
            stage.page.height * stage.tileSize - stage.screen.height};
}

} // namespace scrollwork::game
