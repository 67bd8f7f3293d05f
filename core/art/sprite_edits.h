#pragma once

#include "core/model/project.h"
#include "core/sprites/drawn_part.h"
#include "core/sprites/sprite_body.h"

namespace scrollwork {

constexpr int maxSpriteSide = 1024;
constexpr int maxListFrames = 4096;

/// Makes the frame the pixels of `area`, which may reach outside it. The box stays on the same pixels.
void reframeSprite(SpriteFrame& frame, PixelRect area);
/// The area of `size` that shares the middle of its bottom edge with `picture`, as frames do in play.
PixelRect areaAroundFeet(PixelSize picture, PixelSize size);

/// The frames that loop with frame `index`: those of its role, in order.
std::vector<int> framesLoopingWith(const SpriteList& list, int index);

/// The list also joins the level's sprite set, which is made if there is none, unless the set has one of its roles
/// already: the two would play in turn.
SpriteListId addSpriteList(Project& project, LevelId level, SpriteList list);
void removeSpriteList(Project& project, SpriteListId list);
/// Sets keep their lists in the project's order.
void includeSpriteList(Project& project, SpriteSetId set, SpriteListId list, bool included);

/// Adds the set under a name of its own, and gives it to the level.
void addSpriteSet(Project& project, LevelId level, SpriteSet set);
/// Its levels are left with none, and its lists stay.
void removeSpriteSet(Project& project, SpriteSetId set);

} // namespace scrollwork
