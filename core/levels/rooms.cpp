#include "core/levels/rooms.h"

#include "core/levels/events.h"

#include <map>
#include <set>

namespace scrollwork {

RoomEdges edgesOf(const Rooms& rooms) {
    std::map<std::pair<int, int>, std::uint8_t> locks; // By row and column.
    for (const HalfScreen& block : rooms.blocks)
        locks[{block.at.y, block.at.x}] = block.locks;

    RoomEdges edges;
    for (const auto& [place, own] : locks) {
        for (const Side side : everySide) {
            const RoomEdge edge{{place.second, place.first}, side};
            const RoomEdge beyond = edge.fromOtherSide();
            const auto other = locks.find({beyond.block.y, beyond.block.x});
            if (other == locks.end())
                edges.outer.push_back(edge);
            else if (side == Side::Right || side == Side::Down)
                (own & lockBit(side) || other->second & lockBit(beyond.side) ? edges.locked : edges.open)
                    .push_back(edge);
        }
    }
    return edges;
}

const HalfScreen* findBlock(const Rooms& rooms, BlockPos at) {
    const auto found = std::ranges::find(rooms.blocks, at, &HalfScreen::at);
    return found == rooms.blocks.end() ? nullptr : &*found;
}

HalfScreen* findBlock(Rooms& rooms, BlockPos at) {
    return const_cast<HalfScreen*>(findBlock(std::as_const(rooms), at));
}

std::vector<BlockPos> missingBlocks(const Rooms& rooms, Rect<BlockUnit> area) {
    std::vector<bool> present(area.size().area());
    const auto indexOf = [&](BlockPos at) { return (at.y - area.y) * area.width + at.x - area.x; };
    for (const HalfScreen& block : rooms.blocks)
        if (area.contains(block.at))
            present[indexOf(block.at)] = true;
    std::vector<BlockPos> missing;
    forEachPoint(area, [&](BlockPos at) {
        if (!present[indexOf(at)])
            missing.push_back(at);
    });
    return missing;
}

void addBlocks(Level& level, Rect<BlockUnit> limits, const BlockShape& shape) {
    for (const BlockPos at : missingBlocks(level.rooms, limits))
        if (shape(at))
            level.rooms.blocks.emplace_back(HalfScreen{at});
}

void removeBlocks(Level& level, const BlockShape& shape) {
    std::set<std::uint8_t> events;
    for (HalfScreen& block : level.rooms.blocks) {
        if (shape(block.at))
            events.insert(block.event);
        for (const Side side : everySide)
            if (block.locks & lockBit(side) && shape(RoomEdge{block.at, side}.fromOtherSide().block))
                block.locks &= ~lockBit(side);
    }
    std::erase_if(level.rooms.blocks, [&](const HalfScreen& block) { return shape(block.at); });
    std::erase_if(level.events, [&](const EventAction& action) {
        return action.kind == EventAction::Kind::Unlock &&
               (shape(action.block) || shape(RoomEdge{action.block, action.side}.fromOtherSide().block));
    });
    for (const std::uint8_t event : events)
        removeActionsIfUnfired(level, event);
}

void setLocked(Level& level, RoomEdge edge, bool locked) {
    if (!findBlock(level.rooms, edge.block) || !findBlock(level.rooms, edge.fromOtherSide().block))
        return;
    for (const RoomEdge named : {edge, edge.fromOtherSide()}) {
        std::uint8_t& locks = findBlock(level.rooms, named.block)->locks;
        locks = locked ? locks | lockBit(named.side) : locks & ~lockBit(named.side);
    }
    if (!locked)
        std::erase_if(level.events, [&](const EventAction& action) { return opens(action, edge); });
}

} // namespace scrollwork
