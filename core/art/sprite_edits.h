#pragma once

#include "core/model/project.h"
#include "core/sprites/drawn_part.h"
#include "core/sprites/sprite_body.h"

namespace scrollwork {

constexpr int maxSpriteSide = 1024;
constexpr int maxListFrames = 4096;

/// Crops or extends the frame to `area`. The hitbox stays on the same pixels.
void reframeSprite(SpriteFrame& frame, PixelRect area);
/// An area of `size` aligned with `picture` at the bottom centre, as frames are in play.
PixelRect areaAroundFeet(PixelSize picture, PixelSize size);

/// The frames that loop with frame `index`: those of its role, in order.
std::vector<int> framesLoopingWith(const SpriteList& list, int index);

/// Also adds the list to the level's sprite set, creating one if needed. It is left out if the set already has one of
/// its roles, since the frames of both would then play in turn.
SpriteListId addSpriteList(Project& project, LevelId level, SpriteList list);
void removeSpriteList(Project& project, SpriteListId list);
/// Sets keep their lists in the project's order.
void includeSpriteList(Project& project, SpriteSetId set, SpriteListId list, bool included);

/// Adds the set under a unique name, and assigns it to the level.
void addSpriteSet(Project& project, LevelId level, SpriteSet set);
/// Levels that used it get no sprite set. Its lists stay.
void removeSpriteSet(Project& project, SpriteSetId set);

} // namespace scrollwork
