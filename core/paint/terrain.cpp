#include "core/paint/terrain.h"

#include "core/paint/chunk_mask.h"
#include "core/paint/ink.h"
#include "core/paint/stamps.h"
#include "core/paint/stripes.h"
#include "core/paint/terrain_layouts.h"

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

/// `square` is a cell's 3 x 3 neighbourhood as 9 bits, by rows from the lowest bit.
Neighbours neighboursIn(unsigned square) {
    Neighbours neighbours = 0;
    for (int bit = 0; bit < 8; ++bit)
        neighbours |= (square >> (3 * neighbourSteps[bit].y + neighbourSteps[bit].x + 4) & 1) << bit;
    return neighbours;
}

/// Chooses the piece for each 3 x 3 neighbourhood, and caches the result.
class PieceChooser {
public:
    PieceChooser(const Terrain& terrain, const Library& library, std::uint32_t seed)
        : m_terrain(terrain), m_library(library), m_seed(seed) {}

    /// Returns `present` if that is already a correct piece.
    Cell choose(unsigned square, Cell present, CellPos place) {
        if (!m_only[square].empty())
            return m_only[square];
        std::optional<WeightedChoice>& variants = m_variants[square];
        if (!variants) {
            const std::vector<Cell> pieces = bestPieces(m_terrain, neighboursIn(square));
            variants.emplace(pieces, m_library);
            if (pieces.size() == 1)
                m_only[square] = pieces[0];
        }
        return variants->contains(present) ? present : variants->pick(place, m_seed);
    }

private:
    static constexpr int squares = 1 << 9;

    const Terrain& m_terrain;
    const Library& m_library;
    std::uint32_t m_seed;
    std::array<Cell, squares> m_only{};
    std::vector<std::optional<WeightedChoice>> m_variants{squares};
};

/// Re-tiles `wanted`. `members` has the terrain's cells in and next to it.
void retile(Grid& grid, const Region& wanted, const Region& members, const PieceChooser& chooser) {
    const CellRect level = grid.bounds();
    // Starts one cell left of the chunk. The level's edge cells are repeated outside it.
    const auto membersFrom = [&](CellPos first) {
        Region::Bits bits = members.bitsFrom({first.x - 1, std::clamp(first.y, 0, level.height - 1)});
        if (first.x == 0)
            bits |= bits >> 1 & 1;
        if (const int width = level.width - first.x; width <= chunkSide)
            bits |= (bits >> width & 1) << (width + 1);
        return bits;
    };
    const auto retileChunk = [&](ChunkPos pos, const ChunkMask& mask, PieceChooser& pieces) {
        const CellPos corner = cellsOf(pos).corner();
        std::array<Region::Bits, chunkSide + 2> rows;
        for (int y = 0; y < chunkSide + 2; ++y)
            rows[y] = membersFrom(corner + CellPos{0, y - 1});
        Chunk chunk = *grid.chunk(pos);
        for (int y = 0; y < chunkSide; ++y)
            for (std::uint32_t todo = mask[y]; todo; todo &= todo - 1) {
                const int x = std::countr_zero(todo);
                const auto square =
                    unsigned((rows[y] >> x & 7) | (rows[y + 1] >> x & 7) << 3 | (rows[y + 2] >> x & 7) << 6);
                chunk.row(y)[x] = pieces.choose(square, chunk.row(y)[x], corner + CellPos{x, y});
            }
        grid.setChunk(pos, chunk);
    };
    const Region own = wanted.intersected(members);
    editInStripes(grid, chunksUnder(own, grid), [&](ChunkRect stripe) {
        PieceChooser pieces = chooser;
        forEachChunkIn(stripe, own, grid, [&](ChunkPos pos, const ChunkMask& mask) { retileChunk(pos, mask, pieces); });
    });
}

/// The terrain's cells in `among`. `nearby` has every cell value there, which lets most terrains skip the scan.
Region membersAmong(const Grid& grid, const Terrain& terrain, const Region& among, const CellSet& nearby) {
    const bool mayBeThere =
        std::ranges::any_of(terrain.pieces, [&](const TerrainPiece& piece) { return nearby.containsTile(piece.tile); });
    return mayBeThere ? cellsHolding(grid, cellsOfTerrain(terrain), among) : Region();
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
    // Re-tiling reaches one cell past the region, and reads those cells' neighbours.
    const Region around = region.grown().grown();
    const CellSet nearby = cellsAround(grid, around);
    // Painting over the terrain itself must not shuffle its variants.
    const Region present = membersAmong(grid, terrain, around, nearby);
    const Region added = region.clippedTo(grid.bounds()).without(present);
    fillRegion(grid, added, randomInk(bestPieces(terrain, allNeighbours), library, seed));

    const Region members = present.united(added);
    const Region others = around.without(members);
    const Region border = added.border();
    for (const Terrain& other : library.terrains)
        if (other != terrain)
            retile(grid, border, membersAmong(grid, other, others, nearby), {other, library, seed});
    retile(grid, border, members, {terrain, library, seed});
}

void retileTerrains(Grid& grid, const Region& changed, const Library& library, std::uint32_t seed,
                    const Region& overlaid) {
    if (library.terrains.empty())
        return;
    const Region border = changed.clippedTo(grid.bounds()).border();
    const Region wanted = overlaid.empty() ? border : border.united(overlaid.grown());
    const Region around = wanted.grown();
    const CellSet nearby = cellsAround(grid, around);
    for (const Terrain& terrain : library.terrains)
        retile(grid, wanted, membersAmong(grid, terrain, around, nearby), {terrain, library, seed});
}

} // namespace scrollwork
