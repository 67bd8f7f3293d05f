#pragma once

#include "core/model/project.h"
#include "core/video/scene.h"

namespace scrollwork {

/// The level's sprite frames or, if it has none, those that play uses in their place.
std::vector<SpriteFrame> framesOrStandIns(const Project& project, const Level& level);

/// Where a sprite of this size is when it stands in `bounds`.
constexpr PixelRect standingIn(PixelRect bounds, PixelSize size) {
    return PixelRect::at({bounds.centre().x - size.width / 2, bounds.bottom() - size.height}, size);
}

/// The object as it stands before play begins; nothing when `frames` has no picture for the role.
std::optional<SceneSprite> standingSprite(const Object& object, Role role, std::span<const SpriteFrame> frames);

/// The level before play begins, with its pixel `view` at the screen's top-left.
Scene stillScene(const Project& project, const Level& level, PixelPos view);

/// The view that has `spot` well on screen and is closest to `view`. A spot that was off screen is centred.
PixelPos viewFollowing(const Project& project, const Level& level, PixelPos view, PixelPos spot);

/// The view of the level's start, or else of its bottom-left.
PixelPos openingView(const Project& project, const Level& level);

} // namespace scrollwork
