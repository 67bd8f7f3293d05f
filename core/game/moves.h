#pragma once

#include "core/game/player.h"

/// The three rule sets behind stepPlayer, and what they share.
namespace scrollwork::game {

constexpr int kickDuration = 16;
constexpr int reloadDuration = 14;

void stepPlatformer(Player& player, const CollisionMap& collision, Input input, StepResult& result);
void stepTopDown(Player& player, const CollisionMap& collision, Input input);
void stepClassic(Player& player, const Stage& stage, Input input, int ticks, StepResult& result);

/// Bounces a platformer player upwards, as after stomping on an enemy.
void bounce(Player& player, const Physics& physics);

inline FineRect fineBodyOf(const Player& player, const Stage& stage) {
    return bodyAt(player.foot, stage.sprites->player.size);
}

/// The strip, `reach` pixels deep, that lies against one side of a body.
constexpr PixelRect beside(PixelRect body, Side side, int reach) {
    switch (side) {
    case Side::Left: return {body.x - reach, body.y, reach, body.height};
    case Side::Right: return {body.right(), body.y, reach, body.height};
    case Side::Up: return {body.x, body.y - reach, body.width, reach};
    case Side::Down: break;
    }
    return {body.x, body.bottom(), body.width, reach};
}

constexpr int kickReach(int tileSize) {
    return tileSize * 3 / 4;
}

constexpr int gripOn(Traits floor, const Physics& physics) {
    return has(floor, Behaviour::Ice) ? physics.acceleration / 8 + 1 : physics.acceleration;
}

constexpr int conveyedBy(Traits floor, const Physics& physics) {
    return (has(floor, Behaviour::ConveyorRight) - has(floor, Behaviour::ConveyorLeft)) * physics.conveyorSpeed;
}

} // namespace scrollwork::game
