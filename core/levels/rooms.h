#pragma once

#include "core/model/block_lattice.h"

#include <functional>
#include <vector>

namespace scrollwork {

constexpr Side everySide[] = {Side::Left, Side::Right, Side::Up, Side::Down};

/// Every edge once, grouped by whether the camera can cross it.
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
/// Also removes the locks on the blocks' edges, the actions that open them, and events that only these blocks fire.
void removeBlocks(Level& level, const BlockShape& shape);

/// Does nothing to an outer edge. Taking a lock away also removes the actions that open it.
void setLocked(Level& level, RoomEdge edge, bool locked);

} // namespace scrollwork
