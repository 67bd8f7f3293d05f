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

/// The terrain that painting with `stamp` stands for: the library's one that has all of its tiles, or else, for a full
/// 3 x 3 block, a new one with those corners, edges and middle.
std::optional<Terrain> terrainFor(const Grid& stamp, const Library& library);

/// A stamp of one tile that stands for the terrain: its top edge.
Grid stampOf(const Terrain& terrain);

CellSet cellsOfTerrain(const Terrain& terrain);

/// Fills `region` with the terrain and gives its edges, and those that it touches, the right pieces.
void paintTerrain(Grid& grid, const Region& region, const Terrain& terrain, const Library& library, std::uint32_t seed);

/// Gives the right piece to every terrain cell along the outline of `changed`, and in all of `overlaid`, where a block
/// with holes has come down on other cells. A piece that is right already stays.
/// The world outside the level counts as more of the same terrain.
void mendTerrains(Grid& grid, const Region& changed, const Library& library, std::uint32_t seed,
                  const Region& overlaid = {});

} // namespace scrollwork
