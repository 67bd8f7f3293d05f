#include "core/proof/terrain.h"

namespace scrollwork::proof {
namespace {

Terrain::Readings readingsOf(const LevelMap& map, CellPos cell) {
    constexpr game::Traits hindrances = solidSides | game::traitOf(Behaviour::Hazard);
    const game::Traits whole = map.traitsAt(cell, 0);
    game::Traits always = whole;
    game::Traits ever = whole;
    game::Traits marks = 0;
    game::Traits before = whole;
    for (int wear = 1; wear <= game::maxWear && (before & game::destructible); ++wear) {
        const game::Traits worn = map.traitsAt(cell, wear);
        const game::Traits changed = (worn ^ before) & ~game::destructible;
        if (changed != 0)
            marks |= changesWithWear;
        if ((changed & worn & solidSides) || (changed != 0 && game::has(worn | before, Behaviour::Ladder)))
            marks |= unruly;
        always &= worn;
        ever |= worn;
        before = worn;
    }
    ever |= marks;
    return {game::Traits(whole | marks), game::Traits((ever & ~hindrances) | (always & hindrances)), ever};
}

} // namespace

game::Start Restaged::start() const {
    if (!m_start)
        m_start = m_original.map->start();
    return *m_start;
}

Terrain::Terrain(const LevelStage& level)
    : m_level(level), m_patchesAcross(ceilDiv(stage().size.width, chunkSide)),
      m_patches(std::size_t(m_patchesAcross) * ceilDiv(stage().size.height, chunkSide)) {}

std::unique_ptr<Terrain::Patch> Terrain::read(ChunkPos chunk) const {
    auto patch = std::make_unique<Patch>();
    Readings* next = patch->data();
    forEachPoint(cellsOf(chunk), [&](CellPos cell) { *next++ = readingsOf(m_level.map(), cell); });
    return patch;
}

} // namespace scrollwork::proof
