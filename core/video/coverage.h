#pragma once

#include "core/gba/scroller.h"
#include "core/model/project.h"

#include <vector>

namespace scrollwork {

/// The level's pixel at which the Game Boy Advance's half-screen 0, 0 begins. It is the corner of a cell.
PixelPos halfScreenOrigin(const Project& project, const Level& level);

/// Whether the level's rooms match those half-screens exactly, rather than being laid out for another screen.
bool roomsAreHalfScreens(const Project& project, const Level& level);

/// The half-screens of a layer that the Game Boy Advance stores: those that can be seen from the level's rooms, or all
/// if it has none. The rest show nothing.
class Coverage {
public:
    Coverage(const Project& project, const Level& level, Parallax parallax);

    int count() const { return m_listed ? int(m_blocks.size()) : m_bounds.size().area(); }
    /// By rows.
    BlockPos operator[](int index) const;
    /// -1 for one that is not stored.
    int indexOf(BlockPos block) const;
    bool has(BlockPos block) const { return indexOf(block) >= 0; }

private:
    gba::BlockRect m_bounds;
    bool m_listed = false;
    std::vector<BlockPos> m_blocks;
};

} // namespace scrollwork
