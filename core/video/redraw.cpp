#include "core/video/redraw.h"

#include "core/video/draw.h"

namespace scrollwork {
namespace {

void redrawLayer(Image& screen, const Project& project, const Scene& scene, int index) {
    const Layer& layer = project.levels[scene.level].layers[index];
    const Library& library = project.libraries[layer.library];
    const int tileSize = project.tileSize;
    const PixelPos view = layer.parallax.view(scene.camera.view(tileSize));
    const CellRect seen = cellsUnder(screen.bounds().moved(view), tileSize).intersected(layer.cells.bounds());

    Grid cells = layer.cells;
    for (const DestroyedCell& gone : scene.destroyed)
        if (gone.layer == index && seen.contains(gone.at))
            cells.set(gone.at, gone.leaves);

    forEachPoint(seen, [&](CellPos at) {
        if (const Cell cell = cells.at(at); !cell.empty())
            drawCell(screen, screen.bounds(), cornerOf(at, tileSize) - view, library,
                     library.animated(cell, scene.milliseconds));
    });
}

} // namespace

Image redraw(const Project& project, const Scene& scene) {
    const Level& level = project.levels[scene.level];
    Image screen(shownScreen(project), level.backdrop.value_or(0));
    const auto redrawLayers = [&](Depth depth) {
        for (int index = 0; index < level.layerCount(); ++index)
            if (level.layers[index].depth == depth)
                redrawLayer(screen, project, scene, index);
    };
    redrawLayers(Depth::Behind);
    drawSprites(screen, screen.bounds(), PixelPos{} - scene.camera.view(project.tileSize), scene.sprites);
    redrawLayers(Depth::Front);
    drawSprites(screen, screen.bounds(), {}, scene.panel);
    return screen;
}

} // namespace scrollwork
