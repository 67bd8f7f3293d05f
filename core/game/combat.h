#pragma once

#include "core/game/state.h"

namespace scrollwork::game {

/// Resets the enemies and bullets when a level starts or restarts.
void resetCombat(State& state, const Stage& stage);

/// Call one of these after stepPlayer. `fell` is how far he moved down, in pixels. True when he is killed.
bool stepCombat(State& state, const CollisionMap& collision, const StepResult& result, int fell);
void stepClassicCombat(State& state, const Stage& stage, Input input, const StepResult& result, int ticks);

void placeClassicEnemies(State& state);

/// Spawns the enemies near the camera, and moves the active ones.
void moveEnemies(State& state, const CollisionMap& collision);

/// Destroys the blocks in `area` that have the behaviour, as far as the list has room.
void destroyBlocks(State& state, const Stage& stage, PixelRect area, Behaviour behaviour);

/// Does nothing when all bullets are in flight.
void spawnBullet(State& state, Bullet bullet);

inline FineRect fineBodyOf(const Enemy& enemy, const Stage& stage) {
    return bodyAt(enemy.foot, stage.sprites->enemy(enemy.kind).size);
}

} // namespace scrollwork::game
