#pragma once

#include "core/base/hash.h"
#include "core/targets/gba/colours.h"
#include "core/targets/gba/tile_pool.h"
#include "core/video/coverage.h"

#include <bit>

namespace scrollwork::gba {

/// The cells at one place of a planned layer, one for each of its sources.
using CellStack = std::array<Cell, maxPlannedSources>;

/// Turns the cells of one planned layer into map entries, adding to the pool the tiles that they need.
class LayerArt {
public:
    /// All but the plan must outlive this.
    LayerArt(const Project& project, const Level& level, PlannedLayer plan, const BackgroundColours& colours,
             TilePool& pool);

    const PlannedLayer& plan() const { return m_plan; }
    const Coverage& coverage() const { return m_coverage; }

    /// An 8-pixel cell gives only the first entry.
    Metatile entriesOf(const CellStack& cells);
    /// Whether stacked animations have a combined period that is too long.
    bool hasTimingConflict() const { return m_hasTimingConflict; }

private:
    struct StackHash {
        std::size_t operator()(const CellStack& cells) const {
            const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(cells);
            return mixHash(mixHash(0, words[0]), words[1]);
        }
    };

    Metatile cut(const CellStack& cells);
    std::vector<std::uint32_t> frameEndsOf(const CellStack& cells);
    Image pictureOf(const CellStack& cells, std::uint32_t milliseconds) const;

    int m_tileSize;
    PlannedLayer m_plan;
    Coverage m_coverage;
    std::vector<const Library*> m_libraries;
    const BackgroundColours& m_colours;
    TilePool& m_pool;
    std::unordered_map<CellStack, Metatile, StackHash> m_known;
    bool m_hasTimingConflict = false;
};

} // namespace scrollwork::gba
