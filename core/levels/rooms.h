#pragma once

#include "core/model/block_lattice.h"

#include <functional>
#include <vector>

namespace scrollwork {

constexpr Side everySide[] = {Side::Left, Side::Right, Side::Up, Side::Down};

/// Every edge once, sorted by what it means for the camera.
struct RoomEdges {
    std::vector<RoomEdge> outer; ///< Always locked.
    std::vector<RoomEdge> locked;
    std::vector<RoomEdge> open;
};

RoomEdges edgesOf(const Rooms& rooms);

/// Null where the level has no block.
const HalfScreen* findBlock(const Rooms& rooms, BlockPos at);
HalfScreen* findBlock(Rooms& rooms, BlockPos at);

/// The places in `area` that have no block, by rows.
std::vector<BlockPos> missingBlocks(const Rooms& rooms, Rect<BlockUnit> area);

using BlockShape = std::function<bool(BlockPos)>;

/// Adds the blocks of `shape` that lie within `limits`.
void addBlocks(Level& level, Rect<BlockUnit> limits, const BlockShape& shape);
/// A block takes with it the locks on its edges, and what only it could fire or unlock.
void removeBlocks(Level& level, const BlockShape& shape);

/// Does nothing to an outer edge. Taking a lock away also removes the actions that open it.
void setLocked(Level& level, RoomEdge edge, bool locked);

} // namespace scrollwork
