#include "core/proof/trait_cache.h"

namespace scrollwork::proof {
namespace {

TraitCache::CellTraits cellTraitsOf(const LevelMap& map, CellPos cell) {
    constexpr game::Traits obstacles = solidSides | game::traitOf(Behaviour::Hazard);
    const game::Traits intact = map.traitsAt(cell, 0);
    game::Traits always = intact;
    game::Traits ever = intact;
    game::Traits marks = 0;
    game::Traits before = intact;
    for (int damage = 1; damage <= game::maxDamage && (before & game::destructible); ++damage) {
        const game::Traits damaged = map.traitsAt(cell, damage);
        const game::Traits changed = (damaged ^ before) & ~game::destructible;
        if (changed != 0)
            marks |= altersMovement;
        if ((changed & damaged & solidSides) || (changed != 0 && game::has(damaged | before, Behaviour::Ladder)))
            marks |= unpredictable;
        always &= damaged;
        ever |= damaged;
        before = damaged;
    }
    ever |= marks;
    return {game::Traits(intact | marks), game::Traits((ever & ~obstacles) | (always & obstacles)), ever};
}

} // namespace

game::Start StageView::start() const {
    if (!m_start)
        m_start = m_original.map->start();
    return *m_start;
}

TraitCache::TraitCache(const LevelStage& level)
    : m_level(level), m_patchesAcross(ceilDiv(stage().size.width, chunkSide)),
      m_patches(std::size_t(m_patchesAcross) * ceilDiv(stage().size.height, chunkSide)) {}

std::unique_ptr<TraitCache::Patch> TraitCache::read(ChunkPos chunk) const {
    auto patch = std::make_unique<Patch>();
    CellTraits* next = patch->data();
    forEachPoint(cellsOf(chunk), [&](CellPos cell) { *next++ = cellTraitsOf(m_level.map(), cell); });
    return patch;
}

} // namespace scrollwork::proof
