#pragma once

#include "core/base/geometry.h"

#include <cstdint>

namespace scrollwork {

/// A position in a level's grid of half-screens, which are one screen wide and half a screen high.
using BlockPos = Point<struct BlockUnit>;

/// Row-major order.
constexpr bool blockPrecedes(BlockPos a, BlockPos b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

constexpr PixelSize gbaScreen{240, 160};

constexpr PixelSize halfScreenSize(PixelSize screen) {
    return {screen.width, ceilDiv(screen.height, 2)};
}

/// In the order of a half-screen's lock bits.
enum class Side : std::uint8_t { Left, Right, Up, Down };

constexpr std::uint8_t lockBit(Side side) {
    return std::uint8_t(1 << int(side));
}

/// Events are numbered from 1 to this; 0 is none.
constexpr int maxEvent = 63;

struct HalfScreen {
    BlockPos at;
    std::uint8_t locks = 0; ///< Inner edges that the designer locked. Outer edges are always locked.
    std::uint8_t event = 0; ///< Fires when the camera pushes against one of `locks`.

    constexpr bool operator==(const HalfScreen&) const = default;
};

/// One thing that an event does. An event may have several.
struct EventAction {
    enum class Kind : std::uint8_t { Unlock, Pan };

    std::uint8_t event = 1;
    Kind kind = Kind::Unlock;
    BlockPos block; ///< With `side`, the edge to unlock.
    Side side = Side::Left;
    PixelPos to; ///< The centre of the view at the end of a pan.
    int holdFrames = 60;

    constexpr bool operator==(const EventAction&) const = default;
};

} // namespace scrollwork
