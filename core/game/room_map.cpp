#include "core/game/room_map.h"

namespace scrollwork::game {

RoomMap::RoomMap(const Stage& stage, const Events& fired) : m_stage(stage), m_fired(fired) {
    const PixelPos spare{stage.bounds().width - stage.screen.width, stage.bounds().height - stage.screen.height};
    m_views = {std::min(0, spare.x / 2), std::min(0, spare.y / 2), std::max(0, spare.x) + 1, std::max(0, spare.y) + 1};
}

BlockPos RoomMap::blockAt(PixelPos pixel) const {
    pixel = m_stage.bounds().nearest(pixel) - m_stage.roomOrigin;
    return {m_stage.inBlockWidths(pixel.x), m_stage.inBlockHeights(pixel.y)};
}

RoomMap::BlockRect RoomMap::blocksIn(PixelPos view) const {
    return BlockRect::spanning(blockAt(view),
                               blockAt(view + PixelPos{m_stage.screen.width - 1, m_stage.screen.height - 1}));
}

const HalfScreen* RoomMap::find(BlockPos at) const {
    const auto block = std::ranges::lower_bound(m_stage.blocks, at, blockPrecedes, &HalfScreen::at);
    return block != m_stage.blocks.end() && block->at == at ? &*block : nullptr;
}

bool RoomMap::locked(BlockPos at, Side side) const {
    const BlockPos beyond = at + towards<BlockPos>(side);
    const HalfScreen* here = find(at);
    const HalfScreen* there = find(beyond);
    if (!here || !there || !((here->locks & lockBit(side)) || (there->locks & lockBit(opposite(side)))))
        return false;
    return std::ranges::none_of(m_stage.events, [&](const EventAction& action) {
        return action.kind == EventAction::Kind::Unlock && m_fired.has(action.event) &&
               ((action.block == at && action.side == side) ||
                (action.block == beyond && action.side == opposite(side)));
    });
}

int RoomMap::violations(PixelPos view) const {
    if (m_stage.blocks.empty())
        return 0;
    // Revealing a locked room is worse than showing what is outside the rooms.
    constexpr int lockWeight = 8;
    const BlockRect shown = blocksIn(view);
    int count = 0;
    forEachPoint(shown, [&](BlockPos at) {
        count += find(at) == nullptr;
        for (const Side side : {Side::Right, Side::Down})
            if (shown.contains(at + towards<BlockPos>(side)) && locked(at, side))
                count += lockWeight;
    });
    return count;
}

int RoomMap::sweep(PixelPos view, Axis axis, int distance) const {
    distance = along(axis, withinLevel(view + onAxis<PixelPos>(axis, distance)) - view);
    if (m_stage.blocks.empty())
        return distance;
    const int direction = signOf(distance);
    const int block = along(axis, m_stage.block);
    const Divisor inBlocks = axis == Axis::Across ? m_stage.inBlockWidths : m_stage.inBlockHeights;
    const int leadingPixel =
        along(axis, view - m_stage.roomOrigin) + (direction > 0 ? along(axis, m_stage.screen) - 1 : 0);
    const int intoBlock = leadingPixel - inBlocks(leadingPixel) * block;
    for (int free = direction > 0 ? block - 1 - intoBlock : intoBlock; free < magnitude(distance); free += block)
        if (violations(view + onAxis<PixelPos>(axis, direction * (free + 1))) > 0)
            return direction * free;
    return distance;
}

RoomMap::Flush RoomMap::flushWith(PixelPos subject, Axis axis) const {
    const int block = along(axis, m_stage.block);
    const int start = along(axis, m_stage.roomOrigin) + along(axis, blockAt(subject)) * block;
    const auto kept = [&](int place) { return along(axis, withinLevel({place, place})); };
    return {{kept(start), kept(start + block - along(axis, m_stage.screen))}};
}

PixelPos RoomMap::viewOf(PixelPos subject, PixelPos wanted) const {
    wanted = withinLevel(wanted);
    const Flush across = flushWith(subject, Axis::Across);
    const Flush down = flushWith(subject, Axis::Down);
    PixelPos best = wanted;
    int fewest = violations(wanted);
    for (const int x : {wanted.x, across.places[0]})
        for (const int y : {wanted.y, down.places[0], down.places[1]})
            if (const int count = violations({x, y}); count < fewest) {
                fewest = count;
                best = {x, y};
            }
    if (fewest == 0)
        for (const Axis axis : {Axis::Across, Axis::Down})
            best = best + onAxis<PixelPos>(axis, sweep(best, axis, along(axis, wanted - best)));
    return best;
}

int RoomMap::eventAt(PixelPos view, Side side) const {
    const BlockRect shown = blocksIn(view);
    const BlockRect next = blocksIn(view + towards<PixelPos>(side));
    int event = 0;
    forEachPoint(shown, [&](BlockPos at) {
        const BlockPos beyond = at + towards<BlockPos>(side);
        if (shown.contains(beyond) || !next.contains(beyond) || !locked(at, side))
            return;
        const auto offer = [&](const HalfScreen& block, Side edge) {
            if ((block.locks & lockBit(edge)) && block.event != 0 && !m_fired.has(block.event))
                event = block.event;
        };
        offer(*find(beyond), opposite(side));
        offer(*find(at), side);
    });
    return event;
}

} // namespace scrollwork::game
