#include "core/paint/blocks.h"

#include "core/paint/ink.h"
#include "core/paint/layer_painting.h"
#include "core/paint/stamps.h"
#include "core/paint/terrain.h"

namespace scrollwork {
namespace {

/// On each layer, empties `lifted` and then fills `destination` with inkOf(the original cells).
template <class InkOf>
void transfer(Project& project, const Block& block, const Region& lifted, const Region& destination, InkOf inkOf) {
    for (const int index : block.layers) {
        Layer& layer = project.levels.edit(block.level).layers[index];
        const Layer before = layer;
        layer.forEachGrid([&](LibraryId, Grid& cells) { fillRegion(cells, lifted, Ink{}); });
        before.forEachGrid([&](LibraryId library, const Grid& cells) {
            overlayTiles(layer, library, destination, inkOf(cells));
            if (block.retilesTerrain)
                retileAfterMove(layer.editCellsFrom(library), cells, lifted, destination, project.libraries[library]);
            layer.dropBlankGrids();
        });
    }
}

/// Takes the block's objects out of the level.
std::vector<Object> liftObjects(Project& project, const Block& block) {
    Level& level = project.levels.edit(block.level);
    const auto stays = [&](const Object& object) { return !block.holds(level, object, project.tileSize); };
    if (std::ranges::all_of(level.objects, stays))
        return {};
    std::vector<Object>& objects = level.objects.edit();
    const auto lifted = std::stable_partition(objects.begin(), objects.end(), stays);
    std::vector<Object> taken(lifted, objects.end());
    objects.erase(lifted, objects.end());
    return taken;
}

} // namespace

void retileAfterMove(Grid& cells, const Grid& before, const Region& lifted, const Region& destination,
                     const Library& library) {
    if (library.terrains.empty())
        return;
    const Region landing = destination.clippedTo(cells.bounds());
    const Region covered = landing.without(lifted);
    const Region overlaid = covered.without(cellsHolding(before, CellSet(Cell()), covered));
    retileTerrains(cells, lifted, library, 0);
    retileTerrains(cells, landing, library, 0, overlaid);
}

void keepStartInside(Object& object, PixelRect level) {
    if (object.kind == ObjectKind::Start)
        object.bounds = object.bounds.moved(level.nearest(object.bounds.centre()) - object.bounds.centre());
}

void addObjects(Level& level, const std::vector<Object>& objects, CellPos by, int tileSize) {
    std::vector<Object> added;
    bool hasStart = std::ranges::count(level.objects, ObjectKind::Start, &Object::kind) > 0;
    for (Object object : objects) {
        object.bounds = object.bounds.moved(cornerOf(by, tileSize));
        keepStartInside(object, pixelsOf(level.bounds(), tileSize));
        if (level.bounds().contains(cellAt(object.extent().centre(), tileSize)) &&
            !(object.kind == ObjectKind::Start && std::exchange(hasStart, true)))
            added.push_back(std::move(object));
    }
    appendObjects(level.objects, std::move(added));
}

void clearBlock(Project& project, const Block& block) {
    transfer(project, block, block.region, {}, [](const Grid&) { return Ink{}; });
    liftObjects(project, block);
}

void moveBlock(Project& project, const Block& block, CellPos by) {
    if (by == CellPos{})
        return;
    transfer(project, block, block.region, block.region.moved(by), [by](const Grid& before) {
        return Ink{before, by, true};
    });
    const std::vector<Object> objects = liftObjects(project, block);
    addObjects(project.levels.edit(block.level), objects, by, project.tileSize);
}

void copyBlock(Project& project, const Block& block, CellPos by) {
    if (by == CellPos{})
        return;
    transfer(project, block, {}, block.region.moved(by), [by](const Grid& before) { return Ink{before, by, true}; });
    Project original = project;
    addObjects(project.levels.edit(block.level), liftObjects(original, block), by, project.tileSize);
}

Region turnBlock(Project& project, const Block& block, Flips flips) {
    const CellRect bounds = block.region.bounds();
    const int spare = flips.diagonal ? (bounds.width - bounds.height) / 2 : 0;
    const CellPos corner = bounds.corner() + CellPos{spare, -spare};
    Region destination = block.region.turned(flips, bounds).moved(corner - bounds.corner());
    transfer(project, block, block.region, destination, [&](const Grid& before) {
        return Ink{turned(before.copied(bounds), flips), corner, true};
    });

    const PixelRect pixels = pixelsOf(bounds, project.tileSize);
    std::vector<Object> objects = liftObjects(project, block);
    for (Object& object : objects)
        turnObject(object, flips, pixels);
    addObjects(project.levels.edit(block.level), objects, corner - bounds.corner(), project.tileSize);
    return destination;
}

void turnObject(Object& object, Flips flips, PixelRect around) {
    object.facesLeft ^= flips.horizontal && !flips.diagonal && (object.kind != ObjectKind::Marker || object.type);
    object.setGeometry(object.geometry().turned(flips, Box::of(around)));
    if (object.tile)
        object.tile->cell = object.tile->cell.turned(flips);
}

Region TurnSequence::turn(Project& project, const Block& block, Flips flips) {
    const bool continues = block.level == m_block.level && block.layers == m_block.layers &&
                           block.withObjects == m_block.withObjects && project == m_after &&
                           block.region.without(m_covered).empty() &&
                           m_covered.cutTo(project.levels[block.level].bounds()).without(block.region).empty();
    if (!continues) {
        m_before = project;
        m_block = block;
        m_total = {};
    }
    m_total = m_total.then(flips);
    project = m_before;
    m_covered = m_total.any() ? turnBlock(project, m_block, m_total) : m_block.region;
    m_after = project;
    return m_covered;
}

} // namespace scrollwork
