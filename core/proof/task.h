#pragma once

#include "core/play/project_world.h"
#include "core/proof/trait_cache.h"

namespace scrollwork::proof {

/// Where warps from other levels put the player's feet in this one.
std::vector<PixelPos> warpsInto(const Project& project, LevelId level);

/// What is to be proved: that the player can get from a level's start to one of its exits, or to a cell.
class Task {
public:
    Task(const Project& project, LevelId level, std::optional<CellPos> cell);

    const ProjectWorld& world() const { return m_world; }
    const TraitCache& cache() const { return m_cache; }
    const game::Stage& stage() const { return m_cache.stage(); }
    const std::optional<CellPos>& cell() const { return m_cell; }

    /// Whether the goal is a cell, and `area` overlaps it.
    bool meetsCell(PixelRect area) const {
        return m_cell && area.intersects(pixelsOf(CellRect::at(*m_cell), stage().tileSize));
    }
    /// The warps into the level. Empty if he cannot leave it.
    const std::vector<PixelPos>& returnPoints() const { return m_returnPoints; }

private:
    ProjectWorld m_world;
    TraitCache m_cache;
    std::optional<CellPos> m_cell;
    std::vector<PixelPos> m_returnPoints;
};

} // namespace scrollwork::proof
