#include "core/edit/terrain.h"

#include "core/edit/ink.h"
#include "core/edit/stamps.h"
#include "core/edit/terrain_layouts.h"

namespace scrollwork {
namespace {

/// A wrong edge is worse than all wrong corners. The top matters most, since that is where the player walks.
int mismatch(Neighbours wanted, Neighbours offered) {
    constexpr int costs[] = {20, 1, 16, 1, 12, 1, 16, 1};
    int cost = 0;
    for (int bit = 0; bit < 8; ++bit)
        cost += ((wanted ^ offered) >> bit & 1) * costs[bit];
    return cost;
}

std::vector<Cell> bestPieces(const Terrain& terrain, Neighbours neighbours) {
    const auto cost = [wanted = withoutLoneCorners(neighbours)](const TerrainPiece& piece) {
        return mismatch(wanted, piece.neighbours);
    };
    const Neighbours best = std::ranges::min(terrain.pieces, {}, cost).neighbours;
    std::vector<Cell> variants;
    for (const int tile : tilesOfPiece(terrain, best))
        variants.emplace_back(tile);
    return variants;
}

Terrain terrainFromBlock(const Grid& block) {
    Terrain terrain;
    forEachPoint(block.bounds(), [&](CellPos at) {
        Neighbours neighbours = 0;
        for (int bit = 0; bit < 8; ++bit)
            neighbours |= block.bounds().contains(at + neighbourSteps[bit]) << bit;
        terrain.pieces.push_back({neighbours, block.at(at).tile()});
    });
    return terrain;
}

/// `square` has the 3 x 3 cells around one, by rows from its lowest bit.
Neighbours neighboursIn(unsigned square) {
    Neighbours neighbours = 0;
    for (int bit = 0; bit < 8; ++bit)
        neighbours |= (square >> (3 * neighbourSteps[bit].y + neighbourSteps[bit].x + 4) & 1) << bit;
    return neighbours;
}

/// The terrain's cells in and around `area`. Those on the level's rim are repeated outside it.
Region membersAround(const Grid& grid, const CellSet& terrain, CellRect area) {
    const Region inside = cellsHolding(grid, terrain, area.grown(1));
    const CellRect level = grid.bounds();
    Region members = Region::build(area.grown(1), [&](CellPos at) {
        return inside.bitsFrom({at.x, level.nearest(at).y});
    });
    for (int y = members.frame().y; y < members.frame().bottom(); ++y)
        for (const CellPos outside : {CellPos{-1, y}, CellPos{level.right(), y}})
            if (inside.contains(level.nearest(outside)))
                members.add(CellRect::at(outside));
    return members;
}

void mend(Grid& grid, const Region& border, const Terrain& terrain, const Library& library, std::uint32_t seed) {
    // One word of bits holds this many cells and the neighbours at either end.
    constexpr int stride = Region::bitsPerWord - 2;
    const CellSet own = cellsOfTerrain(terrain);
    std::vector<std::optional<Lottery>> pieces(1 << 9);
    std::array<Cell, stride> cells;

    const auto mendFrom = [&](CellPos start, const Region& wanted, const Region& members) {
        Region::Bits todo = wanted.bitsFrom(start) & members.bitsFrom(start) & ~Region::Bits{} >> 2;
        if (!todo)
            return;
        const std::array rows{members.bitsFrom(start + CellPos{-1, -1}), members.bitsFrom(start + CellPos{-1, 0}),
                              members.bitsFrom(start + CellPos{-1, 1})};
        grid.readRow(start, cells);
        for (; todo; todo &= todo - 1) {
            const int x = std::countr_zero(todo);
            const auto square = unsigned((rows[0] >> x & 7) | (rows[1] >> x & 7) << 3 | (rows[2] >> x & 7) << 6);
            std::optional<Lottery>& variants = pieces[square];
            if (!variants)
                variants.emplace(bestPieces(terrain, neighboursIn(square)), library);
            if (!variants->offers(cells[x]))
                cells[x] = variants->draw(start + CellPos{x, 0}, seed);
        }
        grid.writeRow(start, cells);
    };

    // In patches, so that a long thin shape does not have its whole bounding box read.
    constexpr CellSize patch{8 * chunkSide, 2 * chunkSide};
    const CellRect area = border.frame().intersected(grid.bounds());
    for (int top = area.y; top < area.bottom(); top += patch.height)
        for (int left = area.x; left < area.right(); left += patch.width) {
            const Region todo = Region::build(CellRect::at({left, top}, patch).intersected(area),
                                              [&](CellPos at) { return border.bitsFrom(at); });
            const CellRect part = todo.bounds();
            const Region members = part.empty() ? Region() : membersAround(grid, own, part);
            for (int y = part.y; y < part.bottom(); ++y)
                for (int x = part.x; x < part.right(); x += stride)
                    mendFrom({x, y}, todo, members);
        }
}

} // namespace

Neighbours withoutLoneCorners(Neighbours neighbours) {
    const Neighbours edges = neighbours & edgeNeighbours;
    return edges | (neighbours & std::rotl(edges, 1) & std::rotr(edges, 1));
}

Grid stampOf(const Terrain& terrain) {
    constexpr Neighbours allButNorth = 0x7c;
    return Grid({1, 1}, terrain.pieces.empty() ? Cell() : bestPieces(terrain, allButNorth).front());
}

CellSet cellsOfTerrain(const Terrain& terrain) {
    CellSet cells;
    for (const TerrainPiece& piece : terrain.pieces)
        cells.addTile(piece.tile);
    return cells;
}

std::optional<Terrain> terrainFor(const Grid& stamp, const Library& library) {
    const std::vector<int> tiles = distinctTiles(stamp, library);
    if (tiles.empty())
        return std::nullopt;
    for (const Terrain& terrain : library.terrains) {
        const CellSet own = cellsOfTerrain(terrain);
        if (std::ranges::all_of(tiles, [&](int tile) { return own.contains(Cell(tile)); }))
            return terrain;
    }
    if (stamp.size() != CellSize{3, 3} || !cellsHolding(stamp, CellSet(Cell()), stamp.bounds()).empty())
        return std::nullopt;
    Terrain terrain = terrainFromBlock(stamp);
    terrain.name = "Block " + std::to_string(stamp.at({0, 0}).tile());
    return terrain;
}

void paintTerrain(Grid& grid, const Region& region, const Terrain& terrain, const Library& library,
                  std::uint32_t seed) {
    // Painting over the terrain itself must not shuffle its variants.
    const Region added = region.without(cellsHolding(grid, cellsOfTerrain(terrain), region.frame()));
    fillRegion(grid, added, randomInk(bestPieces(terrain, allNeighbours), library, seed));
    const Region border = added.border();
    CellSet rivals;
    for (const Terrain& other : library.terrains)
        if (other != terrain)
            for (const TerrainPiece& piece : other.pieces)
                rivals.addTile(piece.tile);
    const Region touched = border.intersected(cellsHolding(grid, rivals, border.frame()));
    for (const Terrain& other : library.terrains)
        if (other != terrain && !other.pieces.empty())
            mend(grid, touched, other, library, seed);
    mend(grid, border, terrain, library, seed);
}

void mendTerrains(Grid& grid, const Region& changed, const Library& library, std::uint32_t seed,
                  const Region& overlaid) {
    if (library.terrains.empty())
        return;
    const Region border = changed.intersected(Region(changed.frame().intersected(grid.bounds())))
                              .border()
                              .united(overlaid)
                              .united(overlaid.border());
    for (const Terrain& terrain : library.terrains)
        if (!terrain.pieces.empty())
            mend(grid, border, terrain, library, seed);
}

} // namespace scrollwork
