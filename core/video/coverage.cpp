#include "core/video/coverage.h"

#include "core/model/block_lattice.h"

namespace scrollwork {
namespace {

/// The classic rules ignore rooms.
bool keepsToRooms(const Project& project, const Level& level) {
    return !level.rooms.blocks.empty() && project.rules.set != RuleSet::Classic;
}

PixelPos lastPixelOf(PixelRect area) {
    return {area.right() - 1, area.bottom() - 1};
}

/// What a layer shows while the screen's top-left is somewhere in `views`.
PixelRect seenFrom(PixelRect views, Parallax parallax) {
    return PixelRect::at(parallax.view(views.corner()), gbaScreen)
        .united(PixelRect::at(parallax.view(lastPixelOf(views)), gbaScreen));
}

} // namespace

PixelPos halfScreenOrigin(const Project& project, const Level& level) {
    return keepsToRooms(project, level) ? cornerOf(cellAt(level.rooms.origin, project.tileSize), project.tileSize)
                                        : PixelPos{};
}

bool roomsAreHalfScreens(const Project& project, const Level& level) {
    return keepsToRooms(project, level) && halfScreenSize(project.screen) == gba::halfScreen &&
           halfScreenOrigin(project, level) == level.rooms.origin;
}

Coverage::Coverage(const Project& project, const Level& level, Parallax parallax)
    : m_listed(keepsToRooms(project, level)) {
    const PixelRect whole = pixelsOf(level.bounds(), project.tileSize);
    const PixelPos origin = halfScreenOrigin(project, level);
    const auto blocksSeenIn = [&](PixelRect room, PixelRect views) {
        const PixelRect seen = (parallax.any() ? seenFrom(views, parallax) : room).intersected(whole);
        return seen.empty() ? gba::BlockRect{}
                            : gba::BlockRect::spanning(gba::blockAt(seen.corner() - origin),
                                                       gba::blockAt(lastPixelOf(seen) - origin));
    };
    if (!m_listed) {
        // A level smaller than the screen is seen from above and left of its corner.
        m_bounds = blocksSeenIn(whole, whole.united(PixelRect::at(PixelPos{} - PixelRect::at({}, gbaScreen).centre())));
        return;
    }

    m_bounds = gba::BlockRect::spanning(gba::blockAt(PixelPos{} - origin), gba::blockAt(lastPixelOf(whole) - origin));
    std::vector<bool> stored(m_bounds.size().area());
    const auto flagOf = [&](BlockPos at) { return stored[(at.y - m_bounds.y) * m_bounds.width + at.x - m_bounds.x]; };
    const BlockLattice lattice(level.rooms, project.screen);
    for (const HalfScreen& block : level.rooms.blocks) {
        const PixelRect room = lattice.pixelsOf(block.at).intersected(whole);
        if (!room.empty())
            forEachPoint(blocksSeenIn(room, room), [&](BlockPos at) { flagOf(at) = true; });
    }
    forEachPoint(m_bounds, [&](BlockPos at) {
        if (flagOf(at))
            m_blocks.push_back(at);
    });
}

BlockPos Coverage::operator[](int index) const {
    return m_listed ? m_blocks[index] : m_bounds.corner() + BlockPos{index % m_bounds.width, index / m_bounds.width};
}

int Coverage::indexOf(BlockPos block) const {
    if (!m_bounds.contains(block))
        return -1;
    if (!m_listed)
        return (block.y - m_bounds.y) * m_bounds.width + block.x - m_bounds.x;
    const auto found = std::ranges::lower_bound(m_blocks, block, blockPrecedes);
    return found != m_blocks.end() && *found == block ? int(found - m_blocks.begin()) : -1;
}

} // namespace scrollwork
