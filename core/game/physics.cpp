#include "core/game/physics.h"

#include "core/game/space.h"

namespace scrollwork::game {
namespace {

Arc arcOf(int height, int frames) {
    const std::int64_t square = std::int64_t(frames) * frames;
    return {height, frames, ((std::int64_t(height) << 16) + square - 1) / square};
}

/// The first frame by which `arc` has dropped `height`.
int framesToDrop(const Arc& arc, int height) {
    int frames = 1;
    while (arc.drop(frames) < height)
        ++frames;
    return frames;
}

} // namespace

Physics physicsOf(const Rules& rules, int tileSize) {
    const int tile = tileSize * finePixel;
    const auto tenths = [tile](int count) { return count * tile / 10; };

    Physics physics;
    physics.runSpeed = ceilDiv(tenths(rules.runSpeed), modernRate);
    physics.acceleration = ceilDiv(physics.runSpeed, rules.runUpFrames);
    physics.climbSpeed = physics.runSpeed * 3 / 5;
    physics.conveyorSpeed = physics.runSpeed * 2 / 5;

    const int airFrames = std::max(2, (tenths(rules.jumpLength) + physics.runSpeed / 2) / physics.runSpeed);
    // Rounded up so that no jump falls short, or to the nearest if rounding up could add more than a pixel in all.
    physics.airSpeed = (tenths(rules.jumpLength) + (airFrames > finePixel ? airFrames / 2 : airFrames - 1)) / airFrames;

    // Coming down a little faster than going up gives a jump weight.
    const int fallFrames = std::max(1, airFrames * 15 / 32);
    physics.jump = arcOf(tenths(rules.jumpHeight), airFrames - fallFrames);
    physics.fall = arcOf(tenths(rules.jumpHeight), fallFrames);
    physics.spring = arcOf(tenths(rules.springHeight), framesToDrop(physics.jump, tenths(rules.springHeight)));

    // However floaty the jump, a long fall reaches a quarter of a tile a frame.
    const std::int64_t quarterTileFrame = (std::int64_t(tile / 8) << 16) / physics.fall.gravity;
    physics.fastestFallFrame = int(std::clamp<std::int64_t>(quarterTileFrame, fallFrames * 5 / 4 + 1, 4000));

    constexpr std::uint32_t ticksPerSecond = (14565U << 16) / 100;
    physics.ticksPerFrame = ticksPerSecond / std::uint32_t(framesPerSecond(rules));
    return physics;
}

} // namespace scrollwork::game
