#pragma once

#include "core/model/level.h"

namespace scrollwork {

/// One side of a half-screen block. An inner edge has two names, one from each block, which compare equal.
struct RoomEdge {
    BlockPos block;
    Side side = Side::Left;

    /// The same edge, named from the block across it.
    RoomEdge fromOtherSide() const;
    bool operator==(const RoomEdge& other) const;
};

/// Where a level's blocks lie among its pixels.
class BlockLattice {
public:
    BlockLattice(const Rooms& rooms, PixelSize screen) : m_origin(rooms.origin), m_block(halfScreenSize(screen)) {}

    BlockPos blockAt(PixelPos pixel) const;
    Rect<BlockUnit> blocksUnder(PixelRect pixels) const;
    PixelRect pixelsOf(BlockPos block) const;
    /// Without thickness: its width or its height is 0.
    PixelRect pixelsOf(RoomEdge edge) const;

private:
    PixelPos m_origin;
    PixelSize m_block;
};

} // namespace scrollwork
