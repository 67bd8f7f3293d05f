#include "core/proof/pawn.h"

#include "core/proof/key_index.h"

namespace scrollwork::proof {

std::uint64_t Pawn::keyOfBreak(CellPos cell, int wear) const {
    const game::Stage& stage = ground().stage();
    const PixelRect near = game::bodyOf(m_pose.player, stage).grown(stage.tileSize);
    return near.intersects(pixelsOf(CellRect::at(cell), stage.tileSize)) ? mixed(1, cell.x, cell.y, wear) : 0;
}

} // namespace scrollwork::proof
