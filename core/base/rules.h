#pragma once

#include <cstdint>

namespace scrollwork {

enum class RuleSet : std::uint8_t { Classic, Platformer, TopDown };
enum class CameraStyle : std::uint8_t { Page, Centred, DeadZone, FlipScreen };

/// How a project plays, in a designer's units.
struct Rules {
    RuleSet set = RuleSet::Platformer;
    CameraStyle camera = CameraStyle::DeadZone;
    int classicRate = 24; ///< Frames a second under the classic rules; the others run at 60.

    int runSpeed = 80;   ///< Tenths of a tile a second.
    int jumpHeight = 35; ///< Tenths of a tile, as are the next two.
    int jumpLength = 55;
    int springHeight = 75;
    int runUpFrames = 8;
    int coyoteFrames = 6;
    int bufferFrames = 6;

    int blockCapacity = 1000; ///< How many destroyed blocks the game can remember.

    constexpr bool operator==(const Rules&) const = default;
};

/// The values that one of the numbers in Rules may take.
struct RuleRange {
    int Rules::*field;
    int least;
    int most;
};

constexpr RuleRange ruleRanges[] = {
    {&Rules::runSpeed, 10, 200},     {&Rules::jumpHeight, 5, 120},     {&Rules::jumpLength, 10, 160},
    {&Rules::springHeight, 10, 200}, {&Rules::runUpFrames, 1, 60},     {&Rules::coyoteFrames, 0, 20},
    {&Rules::bufferFrames, 0, 20},   {&Rules::blockCapacity, 0, 4000},
};

} // namespace scrollwork
