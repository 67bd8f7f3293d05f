#pragma once

#include "core/model/collision_grids.h"
#include "core/model/project.h"
#include "core/paint/region.h"
#include "core/video/compositor.h"
#include "widgets/painter/mark_cache.h"
#include "widgets/painter/viewport.h"

#include <QImage>

namespace scrollwork {

struct LevelDrawOptions {
    std::optional<int> undimmedLayer; ///< If set, all other layers fade.
    bool attributes = false;
    const Region* selection = nullptr;
    PixelPos selectionOffset; ///< That of the layer whose cells are selected.
};

/// Draws a level at any zoom. The cost depends on the number of dots drawn, not on the size of the level.
class LevelPainter {
public:
    /// Draws the part of `area` that the level covers. `level` need not be one of the project's.
    void paint(QPainter& painter, const QRectF& area, const Viewport& view, const Project& project, const Level& level,
               const LevelDrawOptions& options = {});

    /// Renders the cells of `part` at the largest scale that fits into `dots`.
    QImage picture(const Project& project, const Level& level, CellRect part, QSize dots);

private:
    /// `dots` count from the level's top-left.
    void prepare(QRect dots, const Viewport& view, const Project& project, const Level& level,
                 const LevelDrawOptions& options);
    void drawLayers(QImage& target, QPoint firstDot, const Viewport& view, const Level& level);
    void drawMarks(QImage& target, QPoint firstDot, const Viewport& view, const Level& level,
                   const LevelDrawOptions& options);

    Compositor m_compositor;
    Surface m_surface;
    int m_side = 0; ///< Of a cell on the surface; 0 when the surface's pixels are the dots.
    std::optional<Pixel> m_backdrop;
    std::vector<CollisionGrid> m_marked; ///< What the attribute marks show.
    std::optional<MarkCache> m_attributeMarks;
    std::optional<MarkCache> m_selectionMarks;
};

/// Wraps `cells` in a level with `like`'s palette, for drawing a stamp or a sheet. It has no id, and each of its tiles
/// is drawn within its cell.
Level singleLayerLevel(const Grid& cells, LibraryId library, const Level& like);

} // namespace scrollwork
