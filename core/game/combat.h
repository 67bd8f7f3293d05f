#pragma once

#include "core/game/state.h"

/// Enemies and bullets.
namespace scrollwork::game {

/// Clears the enemies and bullets away, for a level that begins or begins again.
void resetCombat(State& state, const Stage& stage);

/// These two follow the player's step. `fell` is how far that took him down, in pixels. True when he is killed.
bool stepCombat(State& state, const Ground& ground, const Deeds& deeds, int fell);
void stepClassicCombat(State& state, const Stage& stage, Input input, const Deeds& deeds, int ticks);

void placeClassicEnemies(State& state);

/// Wakes the enemies that the camera nears, and moves those that are about.
void moveEnemies(State& state, const Ground& ground);

/// Destroys the blocks in `area` that have the behaviour, as far as the list has room.
void destroyBlocks(State& state, const Stage& stage, PixelRect area, Behaviour behaviour);

/// Does nothing when all bullets are in flight.
void launch(State& state, Bullet bullet);

inline FineRect fineBodyOf(const Enemy& enemy, const Stage& stage) {
    return bodyAt(enemy.foot, stage.cast->enemy(enemy.kind).size);
}

} // namespace scrollwork::game
