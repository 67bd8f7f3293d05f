#include "core/game/moves.h"

namespace scrollwork::game {
namespace {

/// 1 / sqrt(2) in 256ths, so that a diagonal is no faster.
constexpr int diagonalShare = 181;

void aimTopDown(Player& player, Input input) {
    if (input.across() != 0) {
        player.facesLeft = input.across() < 0;
        player.modern.aim = player.facesLeft ? Side::Left : Side::Right;
    } else if (input.down() != 0) {
        player.modern.aim = input.down() < 0 ? Side::Up : Side::Down;
    }
}

/// Walking straight at the edge of an opening steers him into it.
void slipRoundCorner(Player& player, const CollisionMap& collision, Axis axis, int direction) {
    const Stage& stage = collision.stage();
    const FineRect body = fineBodyOf(player, stage);
    const int reach = along(otherAxis(axis), body.size()) / 2;
    const int shift = collision.cornerShift(body, axis, direction, reach);
    player.foot = player.foot + onAxis<FinePos>(otherAxis(axis), approach(0, shift, stage.physics.climbSpeed));
}

} // namespace

void stepTopDown(Player& player, const CollisionMap& collision, Input input) {
    const Stage& stage = collision.stage();
    const Physics& physics = stage.physics;
    aimTopDown(player, input);

    const Traits floor = collision.at(fineBodyOf(player, stage).centre());
    const FinePos way{input.across(), input.down()};
    const int topSpeed = way.x != 0 && way.y != 0 ? physics.runSpeed * diagonalShare >> 8 : physics.runSpeed;
    for (const Axis axis : {Axis::Across, Axis::Down}) {
        std::int16_t& speed = axis == Axis::Across ? player.modern.speedAcross : player.modern.speedDown;
        speed = std::int16_t(approach(speed, along(axis, way) * topSpeed, gripOn(floor, physics)));
        const int distance = speed + (axis == Axis::Across ? conveyedBy(floor, physics) : 0);
        const int free = collision.sweep(fineBodyOf(player, stage), axis, distance);
        player.foot = player.foot + onAxis<FinePos>(axis, free);
        if (free == distance || signOf(distance) != signOf(speed))
            continue;
        speed = 0;
        if (along(axis, way) == signOf(distance) && along(otherAxis(axis), way) == 0)
            slipRoundCorner(player, collision, axis, signOf(distance));
    }
}

} // namespace scrollwork::game
