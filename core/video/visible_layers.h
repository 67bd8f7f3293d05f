#pragma once

#include "core/model/project.h"
#include "core/video/scene.h"

#include <vector>

namespace scrollwork {

/// A level's visible layers as play shows them, with blocks destroyed and tiles animated. It reports which cells change
/// between frames, so that a scroller can redraw only those.
class VisibleLayers {
public:
    VisibleLayers() = default;
    VisibleLayers(const Project& project, const Level& level);

    /// Takes the cells of `level`, whose layers must otherwise be as they were.
    void setCells(const Level& level);
    /// Moves on to `scene`, and appends the cells within `watched` that this changes.
    void advance(const Scene& scene, CellRect watched, std::vector<CellPos>& changed);

    /// Layer numbers from back to front.
    const std::vector<int>& behind() const { return m_behind; }
    const std::vector<int>& front() const { return m_front; }

    Cell at(int layer, CellPos pos) const {
        const ShownLayer& shown = m_layers[layer];
        const Cell cell = shown.cells.at(pos);
        return unsigned(cell.tile()) < shown.frames.size() ? Cell(shown.frames[cell.tile()].tile, cell.flips()) : cell;
    }

private:
    struct Frame {
        int tile = 0;
        bool justChanged = false;
    };
    struct ShownLayer {
        Grid intact;
        Grid cells;
        const Library* library = nullptr;
        std::vector<int> animatedTiles;
        std::vector<Frame> frames; ///< What each tile shows now; empty when none is animated.
    };

    void restore();
    void destroy(std::span<const DestroyedCell> cells);
    void animate(ShownLayer& layer, std::int64_t milliseconds, CellRect watched, std::vector<CellPos>& changed);

    Catalogue<Library> m_libraries; ///< Keeps alive what the layers point to.
    std::vector<ShownLayer> m_layers;
    std::vector<int> m_behind;
    std::vector<int> m_front;
    std::vector<DestroyedCell> m_destroyed;
};

} // namespace scrollwork
