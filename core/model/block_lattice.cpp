#include "core/model/block_lattice.h"

namespace scrollwork {

RoomEdge RoomEdge::fromOtherSide() const {
    constexpr RoomEdge across[] = {
        {{-1, 0}, Side::Right}, {{1, 0}, Side::Left}, {{0, -1}, Side::Down}, {{0, 1}, Side::Up}};
    return {block + across[int(side)].block, across[int(side)].side};
}

bool RoomEdge::operator==(const RoomEdge& other) const {
    const RoomEdge named = other.side == side ? other : other.fromOtherSide();
    return named.block == block && named.side == side;
}

BlockPos BlockLattice::blockAt(PixelPos pixel) const {
    return {floorDiv(pixel.x - m_origin.x, m_block.width), floorDiv(pixel.y - m_origin.y, m_block.height)};
}

Rect<BlockUnit> BlockLattice::blocksUnder(PixelRect pixels) const {
    return Rect<BlockUnit>::spanning(blockAt(pixels.corner()), blockAt({pixels.right() - 1, pixels.bottom() - 1}));
}

PixelRect BlockLattice::pixelsOf(BlockPos block) const {
    return PixelRect::at(m_origin + PixelPos{block.x * m_block.width, block.y * m_block.height}, m_block);
}

PixelRect BlockLattice::pixelsOf(RoomEdge edge) const {
    const PixelRect block = pixelsOf(edge.block);
    if (edge.side == Side::Left || edge.side == Side::Right)
        return {edge.side == Side::Left ? block.x : block.right(), block.y, 0, block.height};
    return {block.x, edge.side == Side::Up ? block.y : block.bottom(), block.width, 0};
}

} // namespace scrollwork
