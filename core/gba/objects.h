#pragma once

#include "core/gba/hardware.h"

#include <span>

namespace scrollwork::gba {

/// Sprites are shown as pieces of one size, each of which is one of the hardware's objects.
constexpr int pieceSide = 16;
constexpr int pieceBytes = pieceSide * pieceSide;
constexpr int maxObjects = 128;
/// A line has 1,210 cycles for objects: 16 for each piece on it, and 2 for each other object.
constexpr int maxObjectsOnALine = 64;

struct Piece {
    std::int16_t x = 0; ///< In the picture.
    std::int16_t y = 0;
    std::int32_t art = 0; ///< Names its pixels.
};

struct Object {
    std::int16_t x = 0; ///< On the screen.
    std::int16_t y = 0;
    std::uint16_t art = 0;
    bool mirrored : 1 = false;
    bool flashing : 1 = false;
    bool onPanel : 1 = false;
};

/// The pieces of one frame. Where there are more than the hardware can show, those at the back give way.
class ObjectTable {
public:
    void clear() { m_added = 0; }
    /// Adds a picture in front of the others. `figure` gives its place and its manner.
    void add(std::span<const Piece> pieces, int pictureWidth, Object figure);

    /// Writes those that show from front to back, and gives their number.
    int choose(Object (&shown)[maxObjects]) const;
    /// How many would have to show for nothing to be missing.
    int wanted() const { return m_added; }

private:
    Object m_ring[maxObjects];
    int m_added = 0;
};

} // namespace scrollwork::gba
