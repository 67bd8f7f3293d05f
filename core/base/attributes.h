#pragma once

#include "core/base/cell.h"

#include <cstdint>

namespace scrollwork {

/// A tile's 16 bits. The low byte is the DOS attribute byte.
using Attributes = std::uint16_t;

constexpr int attributeBitCount = 16;
constexpr int firstFreeBit = 4;

constexpr Attributes solidTop = 1;
constexpr Attributes solidBottom = 2;
constexpr Attributes solidLeft = 4;
constexpr Attributes solidRight = 8;
constexpr Attributes solidSides = solidTop | solidBottom | solidLeft | solidRight;

constexpr Attributes attributeBit(int bit) {
    return Attributes(1 << bit);
}

/// What a free bit does in play.
enum class Behaviour : std::uint8_t {
    None,
    Hazard,
    Breakable,
    Collectable,
    Exit,
    Ladder,
    Ice,
    Spring,
    ConveyorLeft,
    ConveyorRight,
    FalseWall,
};

/// The attributes of a tile as a cell with `flips` shows it: the solid sides move with the picture.
Attributes flipped(Attributes attributes, Flips flips);

} // namespace scrollwork
