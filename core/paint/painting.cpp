#include "core/paint/painting.h"

#include "core/paint/layer_painting.h"
#include "core/paint/shapes.h"
#include "core/paint/stamps.h"
#include "core/paint/terrain.h"

namespace scrollwork {
namespace {

std::vector<Flips> reflectionsIn(const Mirror& mirror) {
    std::vector<Flips> reflections;
    if (mirror.across && mirror.down)
        reflections.push_back(mirrored.then(upsideDown));
    if (mirror.across)
        reflections.push_back(mirrored);
    if (mirror.down)
        reflections.push_back(upsideDown);
    // Last, so that it wins where the pointer is on the line.
    reflections.emplace_back();
    return reflections;
}

void paintLayer(Project& project, LevelId level, int layerIndex, const Paint& paint, const Region& region,
                const Ink& pattern) {
    Layer& layer = project.levels.edit(level).layers[layerIndex];
    const std::vector<Cell> choices =
        paint.mode == PaintMode::Erase ? std::vector<Cell>() : distinctCells(pattern.pattern);
    if (choices.empty()) {
        layer.forEachGrid([&](LibraryId id, Grid& cells) {
            const Region erased = region.without(cellsHolding(cells, CellSet(Cell()), region));
            fillRegion(cells, region, Ink{});
            if (paint.retilesTerrain)
                retileTerrains(cells, erased, project.libraries[id], paint.seed);
        });
        return layer.dropBlankGrids();
    }

    const LibraryId id = paint.library ? paint.library : layer.library;
    const Library& library = project.libraries[id];
    Grid& cells = layer.editCellsFrom(id);
    if (paint.mode == PaintMode::Pattern) {
        fillRegion(cells, region, pattern);
    } else if (paint.mode == PaintMode::Random) {
        fillRegion(cells, region, randomInk(choices, library, paint.seed));
    } else if (const std::optional<Terrain> terrain = terrainFor(paint.stamp, library)) {
        paintTerrain(cells, region, *terrain, library, paint.seed);
        // Store a new terrain in the library, so that later erasing can re-tile it.
        if (std::ranges::find(library.terrains, *terrain) == library.terrains.end())
            project.libraries.edit(id).terrains.push_back(*terrain);
    }
    eraseOtherLibraries(layer, id, region);
}

} // namespace

CellRect Paint::footprintAt(CellPos cell) const {
    const CellSize size = mode == PaintMode::Pattern ? stamp.size() : CellSize{brushSize, brushSize};
    return CellRect::at(cell - CellPos{size.width / 2, size.height / 2}, size);
}

void paintRegion(Project& project, LevelId level, const Paint& paint, const Region& region, CellPos anchor) {
    const CellRect bounds = project.levels[level].bounds();
    const CellRect axes{0, 0, paint.mirror.across.value_or(0), paint.mirror.down.value_or(0)};
    for (const Flips reflection : reflectionsIn(paint.mirror)) {
        Region cells = region;
        Ink pattern{paint.stamp, anchor, true};
        if (reflection.any()) {
            cells = region.turned(reflection, axes);
            pattern.pattern = turned(paint.stamp, reflection);
            pattern.anchor = reflection.turn(CellRect::at(anchor, paint.stamp.size()), axes).corner();
        }
        cells = cells.clippedTo(bounds);
        if (paint.selection)
            cells = cells.intersected(*paint.selection);
        if (cells.empty())
            continue;
        for (const int layer : paint.layers) {
            paintLayer(project, level, layer, paint, cells, pattern);
            if (project.levels[level].layers[layer].outdated)
                project.levels.edit(level).layers[layer].outdated = false;
        }
    }
}

void bucketFill(Project& project, LevelId level, const Paint& paint, CellPos start) {
    const Layer& layer = project.levels[level].layers[paint.layers.front()];
    const LibraryId library = layer.at(start).library;
    const Grid cells = cellsSeenFrom(layer, library);
    CellSet like(cells.at(start));
    if (paint.mode == PaintMode::Terrain)
        if (const auto terrain = terrainFor(cells.copied(CellRect::at(start)), project.libraries[library]))
            like = cellsOfTerrain(*terrain);
    const Region region = floodFill(cells, start, like, paint.selection ? &*paint.selection : nullptr);
    paintRegion(project, level, paint, region, paint.footprintAt(start).corner());
}

Stroke::Stroke(Project project, LevelId level, Paint paint, CellPos start)
    : m_draft(std::move(project)), m_level(level), m_paint(std::move(paint)), m_first(m_paint.footprintAt(start)),
      m_last(start) {
    moveTo(start);
}

CellRect Stroke::dabAt(CellPos cell) const {
    if (m_paint.mode != PaintMode::Pattern)
        return m_paint.footprintAt(cell);
    const CellPos offset = cell - m_first.corner();
    return m_first.moved(offset - CellPos{floorMod(offset.x, m_first.width), floorMod(offset.y, m_first.height)});
}

void Stroke::moveTo(CellPos cell) {
    // With a mirror, a dab outside the level may still have its reflection inside.
    const CellRect reach = m_draft.levels[m_level].bounds().grown(maxLevelSide / 4);
    Region region = Region::within(dabAt(m_last).united(dabAt(cell)).intersected(reach));
    CellRect previous;
    for (const CellPos step : lineBetween(m_last, cell))
        if (const CellRect dab = dabAt(step); std::exchange(previous, dab) != dab)
            region.add(dab);
    paintRegion(m_draft, m_level, m_paint, region, m_first.corner());
    m_last = cell;
}

} // namespace scrollwork
