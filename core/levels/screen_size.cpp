#include "core/levels/reshape.h"
#include "core/levels/rooms.h"

#include <set>

namespace scrollwork {
namespace {

/// The inner edges of the new blocks that lie nearest to an old edge, named from the same side.
std::vector<RoomEdge> edgesNear(RoomEdge old, const BlockLattice& before, const BlockLattice& after,
                                const Rooms& rooms) {
    const PixelRect line = before.pixelsOf(old);
    const PixelSize block = after.pixelsOf(BlockPos{}).size();
    const bool isUpright = old.side == Side::Left || old.side == Side::Right;
    const int inward = old.side == Side::Left || old.side == Side::Up ? 1 : -1;
    std::vector<RoomEdge> edges;
    // Half a block inward finds the nearest line. If that is an outer edge, the one on the other side must do.
    for (const int halves : {inward, 0, 2 * inward}) {
        const PixelRect beside = isUpright ? PixelRect{line.x + halves * block.width / 2, line.y, 1, line.height}
                                           : PixelRect{line.x, line.y + halves * block.height / 2, line.width, 1};
        forEachPoint(after.blocksUnder(beside), [&](BlockPos at) {
            if (const RoomEdge edge{at, old.side}; findBlock(rooms, at) && findBlock(rooms, edge.fromOtherSide().block))
                edges.push_back(edge);
        });
        if (!edges.empty())
            break;
    }
    return edges;
}

int refitRooms(Level& level, PixelSize oldScreen, PixelSize screen, int tileSize) {
    const Rooms old = level.rooms;
    const BlockLattice before(old, oldScreen);
    const PixelRect pixels = pixelsOf(level.bounds(), tileSize);
    PixelRect covered;
    for (const HalfScreen& block : old.blocks)
        covered = covered.united(before.pixelsOf(block.at).intersected(pixels));
    const int height = halfScreenSize(screen).height;
    level.rooms.origin = {covered.x, covered.bottom() - ceilDiv(covered.height, height) * height};
    level.rooms.blocks.clear();
    const BlockLattice after(level.rooms, screen);

    std::set<std::pair<int, int>> made;
    for (const WithForeign<HalfScreen>& block : old.blocks)
        if (const PixelRect inside = before.pixelsOf(block.at).intersected(pixels); !inside.empty())
            forEachPoint(after.blocksUnder(inside), [&](BlockPos at) {
                if (made.insert({at.x, at.y}).second)
                    level.rooms.blocks.emplace_back(HalfScreen{at}).foreign = block.foreign;
            });

    int lostLocks = 0;
    for (const RoomEdge lock : edgesOf(old).locked) {
        const std::vector<RoomEdge> edges = edgesNear(lock, before, after, level.rooms);
        lostLocks += edges.empty();
        for (const RoomEdge edge : edges) {
            setLocked(level, edge, true);
            for (const auto& [from, to] :
                 {std::pair(lock, edge), std::pair(lock.fromOtherSide(), edge.fromOtherSide())})
                if (const std::uint8_t event = findBlock(old, from.block)->event)
                    findBlock(level.rooms, to.block)->event = event;
        }
    }
    for (WithForeign<EventAction> action : std::exchange(level.events, {})) {
        const RoomEdge lock{action.block, action.side};
        for (const RoomEdge edge : action.kind == EventAction::Kind::Unlock
                                       ? edgesNear(lock, before, after, level.rooms)
                                       : std::vector{lock}) {
            action.block = edge.block;
            if (action.kind != EventAction::Kind::Unlock || std::ranges::count(level.events, action) == 0)
                level.events.push_back(action);
        }
    }
    return lostLocks;
}

} // namespace

int resizeScreen(Project& project, PixelSize screen) {
    const PixelSize old = std::exchange(project.screen, screen);
    int lostLocks = 0;
    for (int index = 0; index < project.levels.size() && old != screen; ++index)
        if (!project.levels[index].rooms.blocks.empty())
            lostLocks += refitRooms(project.levels.edit(index), old, screen, project.tileSize);
    return lostLocks;
}

} // namespace scrollwork
