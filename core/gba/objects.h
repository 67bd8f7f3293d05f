#pragma once

#include "core/gba/hardware.h"

#include <span>

namespace scrollwork::gba {

/// Sprites are cut into subsprites of one size, each shown as one hardware object.
constexpr int subspriteSide = 16;
constexpr int subspriteBytes = subspriteSide * subspriteSide;
constexpr int maxObjects = 128;
/// A line has 1,210 cycles for objects: 16 for each subsprite on it, and 2 for each other object.
constexpr int maxObjectsOnALine = 64;

struct Subsprite {
    std::int16_t x = 0; ///< In the picture.
    std::int16_t y = 0;
    std::int32_t art = 0; ///< The index of its pixels.
};

struct Object {
    std::int16_t x = 0; ///< On the screen.
    std::int16_t y = 0;
    std::uint16_t art = 0;
    bool mirrored : 1 = false;
    bool flashing : 1 = false;
    bool onPanel : 1 = false;
};

/// The subsprites of one frame. If there are more than the hardware can show, the rearmost are dropped.
class ObjectTable {
public:
    void clear() { m_added = 0; }
    /// Adds a picture in front of the others, with the position and flags of `sprite`.
    void add(std::span<const Subsprite> subsprites, int pictureWidth, Object sprite);

    /// Writes the objects that fit, from front to back, and returns their number.
    int choose(Object (&shown)[maxObjects]) const;
    /// How many were added, including those that do not fit.
    int wanted() const { return m_added; }

private:
    Object m_ring[maxObjects];
    int m_added = 0;
};

} // namespace scrollwork::gba
