#include "core/model/collision_grids.h"

namespace scrollwork {
namespace {

Attributes destructibleBits(const Project& project) {
    Attributes bits = 0;
    for (int bit = firstFreeBit; bit < attributeBitCount; ++bit)
        if (const Behaviour behaviour = (*project.attributes)[bit].behaviour;
            behaviour == Behaviour::Breakable || behaviour == Behaviour::Collectable)
            bits |= attributeBit(bit);
    return bits;
}

Grid overhangOf(const Project& project, const Library& library, const Grid& cells) {
    const int side = project.tileSize;
    const Attributes destructible = destructibleBits(project);
    Grid overhang(cells.size());
    cells.forEachTile([&](CellPos pos, Cell cell) {
        if (const Attributes attributes = library.attributesOf(cell); attributes == 0 || (attributes & destructible))
            return;
        const PixelRect shifted = library.boundsOf(cell, side).moved({side / 2, side / 2});
        const CellPos first = cellAt(shifted.corner(), side);
        const CellPos end = cellAt({shifted.right(), shifted.bottom()}, side);
        forEachPoint(CellRect::fromEdges(first.x, first.y, end.x, end.y), [&](CellPos step) {
            if (step != CellPos())
                overhang.set(pos + step, cell);
        });
    });
    return overhang;
}

} // namespace

std::vector<CollisionGrid> collisionGrids(const Project& project, const Layer& layer, const LayerLook& look) {
    std::vector<CollisionGrid> grids;
    layer.forEachGrid([&](LibraryId id, const Grid& cells) {
        const Library& library = project.libraries[id];
        grids.push_back({&library, cells.copied(cells.bounds().moved(CellPos() - look.cellShift(project.tileSize)))});
        if (!library.fitsGrid() && std::ranges::any_of(library.tiles, &Tile::attributes))
            grids.push_back({&library, overhangOf(project, library, grids.back().cells), true});
    });
    return grids;
}

} // namespace scrollwork
