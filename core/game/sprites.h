#pragma once

#include "core/game/state.h"

namespace scrollwork::game {

struct Sprite {
    int frame = 0;   ///< In SpriteTable::shapes.
    PixelPos corner; ///< Its top-left in the level.
    bool mirrored = false;
    bool flashing = false; ///< To be drawn as a silhouette.
};

class SpriteSink {
public:
    virtual void add(const Sprite& sprite) = 0;

protected:
    ~SpriteSink() = default;
};

/// Gives the sprites that are on the screen, from back to front.
void listSprites(const State& state, const Stage& stage, SpriteSink& sink);

} // namespace scrollwork::game
