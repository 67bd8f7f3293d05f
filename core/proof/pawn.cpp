#include "core/proof/pawn.h"

#include "core/proof/key_index.h"

namespace scrollwork::proof {

std::uint64_t Simulator::keyOfBreak(CellPos cell, int damage) const {
    const game::Stage& stage = collision().stage();
    const PixelRect near = game::bodyOf(m_snapshot.player, stage).grown(stage.tileSize);
    return near.intersects(pixelsOf(CellRect::at(cell), stage.tileSize)) ? hashOf(1, cell.x, cell.y, damage) : 0;
}

} // namespace scrollwork::proof
