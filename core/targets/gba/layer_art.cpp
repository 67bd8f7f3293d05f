#include "core/targets/gba/layer_art.h"

#include <numeric>
#include <set>

namespace scrollwork::gba {
namespace {

/// Applies only to stacked animations. A single one may have any number of frames.
constexpr int mostJoinedFrames = 256;

std::int64_t periodOf(const Tile& tile) {
    std::int64_t period = 0;
    for (const AnimationFrame& frame : tile.animation)
        period += frame.milliseconds;
    return period;
}

} // namespace

LayerArt::LayerArt(const Project& project, const Level& level, PlannedLayer plan, const BackgroundColours& colours,
                   TilePool& pool)
    : m_tileSize(project.tileSize), m_plan(std::move(plan)), m_coverage(project, level, m_plan.parallax),
      m_colours(colours), m_pool(pool) {
    for (const int source : m_plan.sources)
        m_libraries.push_back(&project.libraries[level.layers[source].library]);
}

Metatile LayerArt::entriesOf(const CellStack& cells) {
    if (m_pool.overflowed())
        return {};
    const auto [found, isNew] = m_known.try_emplace(cells);
    if (isNew)
        found->second = cut(cells);
    return found->second;
}

Metatile LayerArt::cut(const CellStack& cells) {
    const std::vector<std::uint32_t> ends = frameEndsOf(cells);
    std::vector<Image> frames{pictureOf(cells, 0)};
    for (std::size_t frame = 1; frame < ends.size(); ++frame)
        frames.push_back(pictureOf(cells, ends[frame - 1]));

    Metatile metatile;
    forEachPoint(cellsUnder(frames[0].bounds(), tileSide), [&](CellPos quarter) {
        metatile.entries[2 * quarter.y + quarter.x] = m_pool.add(frames, cornerOf(quarter, tileSide), ends);
    });
    return metatile;
}

std::vector<std::uint32_t> LayerArt::frameEndsOf(const CellStack& cells) {
    std::vector<const Tile*> animated;
    std::int64_t period = 1;
    for (std::size_t source = 0; source < m_libraries.size(); ++source) {
        const Tile* tile = m_libraries[source]->tileOf(cells[source]);
        if (!tile || periodOf(*tile) == 0)
            continue;
        animated.push_back(tile);
        if (periodOf(*tile) > INT32_MAX || (period = std::lcm(period, periodOf(*tile))) > INT32_MAX) {
            m_hasTimingConflict = true;
            return {};
        }
    }

    std::set<std::uint32_t> ends;
    for (const Tile* tile : animated)
        for (std::int64_t time = 0; time < period;) {
            for (const AnimationFrame& frame : tile->animation)
                if (frame.milliseconds > 0)
                    ends.insert(std::uint32_t(time += frame.milliseconds));
            if (animated.size() > 1 && ends.size() > mostJoinedFrames) {
                m_hasTimingConflict = true;
                return {};
            }
        }
    return {ends.begin(), ends.end()};
}

Image LayerArt::pictureOf(const CellStack& cells, std::uint32_t milliseconds) const {
    Image picture({m_tileSize, m_tileSize});
    for (std::size_t source = 0; source < m_libraries.size(); ++source) {
        const Library& library = *m_libraries[source];
        const Cell cell = library.animated(cells[source], milliseconds);
        const Tile* tile = library.tileOf(cell);
        if (!tile)
            continue;
        const int transparent = library.transparent ? *library.transparent : -1;
        const bool keepsZero = m_plan.sources[source] == m_colours.keepsZero;
        const Image turned = tile->pixels->turned(cell.flips());
        std::uint8_t* next = picture.row(0);
        for (const std::uint8_t index : turned.pixels()) {
            if (index != transparent && (index != 0 || !keepsZero))
                *next = m_colours.entryOf[index];
            ++next;
        }
    }
    return picture;
}

} // namespace scrollwork::gba
