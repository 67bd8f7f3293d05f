#pragma once

#include "core/model/project.h"
#include "core/video/coverage.h"
#include "core/video/layer_plan.h"
#include "core/video/scene.h"

namespace scrollwork {

/// What one frame cost.
struct HalfScreenWork {
    int expanded = 0;
    int copied = 0;
    int objects = 0;
    int missingObjects = 0; ///< Subsprites for which the hardware had no room.
};

/// Draws as the Game Boy Advance does, with the ROM's own scroller and its limits on sprites. A map entry here names
/// the project's cells instead of a compiled tile, so an edit shows at once, whatever the size of the level.
class HalfScreenVideo {
public:
    static bool canDraw(const Project& project) {
        return project.target == Target::Gba && gba::takesTiles(project.tileSize);
    }

    explicit HalfScreenVideo(Project project) : m_project(std::move(project)) {}

    /// The next frame shows the changes.
    void setProject(const Project& project);
    /// Requires canDraw().
    Image draw(const Scene& scene);

    /// What the engine view shows of one of the hardware's layers.
    struct LayerState {
        std::string name;
        BlockPos corner;
        PixelPos scroll;
        int copied = 0; ///< A bit for each resident that the last frame copied.
    };
    int layerCount() const { return int(m_layers.size()); }
    LayerState layer(int index) const;
    /// All 64 x 32 entries of a layer's map, over the backdrop.
    Image mapPicture(int index) const;
    const HalfScreenWork& work() const { return m_work; }

private:
    struct Entry {
        std::array<Cell, maxPlannedSources> cells; ///< One for each of the layer's sources.
        std::uint8_t x = 0;                        ///< Where it lies in those cells, in pixels.
        std::uint8_t y = 0;
    };
    struct MappedLayer {
        PlannedLayer plan;
        Coverage coverage;
        gba::Scroller<Entry> scroller;
        std::vector<Entry> map = std::vector<Entry>(gba::mapBounds.size().area());
        int copied = 0;
    };

    std::uint8_t backdrop() const { return m_project.levels[m_level].backdrop.value_or(0); }
    void load(const Level& level);
    void invalidate(CellRect cells);
    void takeDestroyed(const std::vector<DestroyedCell>& destroyed);
    void expand(const MappedLayer& layer, BlockPos block, Entry* entries) const;
    void drawMap(Image& target, const MappedLayer& layer, PixelPos scroll) const;

    Project m_project;
    LevelId m_level; ///< None when all must be loaded again.
    PixelPos m_origin;
    std::vector<MappedLayer> m_layers;
    std::vector<DestroyedCell> m_destroyed;
    std::int64_t m_milliseconds = 0;
    HalfScreenWork m_work;
};

} // namespace scrollwork
