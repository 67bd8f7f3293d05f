#pragma once

#include "core/model/grid.h"
#include "core/model/library.h"

namespace scrollwork {

/// The two usual ways to lay out a terrain's pieces on a sheet.
enum class TerrainLayout {
    Edges16, ///< 4 x 4: a block, a column, a row and a lone piece. There are no inner corners.
    Blob47,  ///< 12 x 4, with every inner corner.
};

CellSize sizeOf(TerrainLayout layout);
/// The piece that belongs at `slot`, if any.
std::optional<Neighbours> pieceAt(TerrainLayout layout, CellPos slot);
/// The smaller layout, if it has a slot for every piece.
TerrainLayout layoutFitting(const Terrain& terrain);

std::vector<int> tilesOfPiece(const Terrain& terrain, Neighbours piece);
void setTilesOfPiece(Terrain& terrain, Neighbours piece, const std::vector<int>& tiles);
/// Gives each slot under the stamp the tile that lies on it.
void stampOntoLayout(Terrain& terrain, TerrainLayout layout, CellPos corner, const Grid& stamp);

} // namespace scrollwork
