#pragma once

#include "core/model/library.h"
#include "core/paint/matching.h"

#include <optional>

namespace scrollwork {

/// Where each bit of Neighbours lies, seen from the cell.
constexpr CellPos neighbourSteps[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
constexpr Neighbours allNeighbours = 0xff;
constexpr Neighbours edgeNeighbours = 0x55;

/// Drops the corners that lack one of their edges, which leaves 47 cases.
Neighbours withoutLoneCorners(Neighbours neighbours);

/// The library's terrain that has all of the stamp's tiles. Failing that, a full 3 x 3 stamp gives a new terrain with
/// those corners, edges and middle.
std::optional<Terrain> terrainFor(const Grid& stamp, const Library& library);

/// A one-tile stamp that selects the terrain: its top edge piece.
Grid stampOf(const Terrain& terrain);

CellSet cellsOfTerrain(const Terrain& terrain);

/// Fills `region` with the terrain, and re-tiles its edges and those of the terrains that it touches.
void paintTerrain(Grid& grid, const Region& region, const Terrain& terrain, const Library& library, std::uint32_t seed);

/// Re-tiles the terrain cells along the outline of `changed`, and all those in `overlaid`, where a block with holes was
/// placed over other cells. Correct pieces stay. Cells outside the level count as the same terrain.
void retileTerrains(Grid& grid, const Region& changed, const Library& library, std::uint32_t seed,
                    const Region& overlaid = {});

} // namespace scrollwork
