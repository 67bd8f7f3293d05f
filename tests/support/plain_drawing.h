#pragma once

#include "core/video/draw.h"
#include "core/video/redraw.h"

namespace scrollwork {

// These two draw plain layers cell by cell, as a reference that shares nothing with the compositor.

/// Draws the cells over all of `target`, whose top-left shows the pixel `view` of the grid.
inline void drawGrid(Image& target, PixelPos view, const Grid& cells, const Library& library, int tileSize) {
    forEachPoint(cellsUnder(target.bounds().moved(view), tileSize).intersected(cells.bounds()), [&](CellPos at) {
        drawCell(target, target.bounds(), cornerOf(at, tileSize) - view, library, cells.at(at));
    });
}

/// Where a level has no backdrop, what no tile covers gets the index `uncovered`.
inline Image drawLevel(const Project& project, const Level& level, PixelRect area, std::uint8_t uncovered = 0) {
    Image picture(area.size(), level.backdrop.value_or(uncovered));
    for (const int index : level.drawingOrder())
        if (const Layer& layer = level.layers[index]; layer.depth != Depth::Unseen)
            drawGrid(picture, area.corner(), layer.cells, project.libraries[layer.library], project.tileSize);
    return picture;
}

/// With nothing kept from an earlier frame.
inline Image redraw(const Project& project, const Scene& scene) {
    Compositor compositor;
    return redraw(project, scene, compositor);
}

} // namespace scrollwork
