#include "core/proof/player_simulator.h"

namespace scrollwork::proof {

game::Traits PlayerSimulator::DamagedStage::traitsAt(CellPos cell, int) const {
    const game::Traits intact = m_cache.at(cell).intact;
    if (!(intact & altersMovement))
        return intact;
    m_simulator.m_sawAltering = true;
    const int damage = m_simulator.damageOf(cell);
    if (damage == 0)
        return intact;
    const game::Traits damaged = m_cache.level().map().traitsAt(cell, damage);
    const bool lastsAsItIs = !((damaged ^ m_cache.level().map().traitsAt(cell, game::maxDamage)) & ~game::destructible);
    return lastsAsItIs ? damaged : damaged | altersMovement;
}

PlayerSimulator::PlayerSimulator(const Task& task) : m_task(task) {
    enter(task.stage().key);
    m_snapshot.player = game::playerAtStart(collision());
}

void PlayerSimulator::enter(game::LevelKey level) {
    const TraitCache& cache = level == m_task.stage().key
                                  ? m_task.cache()
                                  : m_elsewhere.try_emplace(level, m_task.world().level({level})).first->second;
    m_here = &m_levels.try_emplace(level, *this, cache).first->second;
    m_snapshot.level = level;
}

void PlayerSimulator::restore(const Snapshot& snapshot) {
    if (snapshot.level != m_snapshot.level)
        enter(snapshot.level);
    m_snapshot = snapshot;
}

int PlayerSimulator::damageOf(CellPos cell) const {
    for (int index = m_snapshot.savedIndex; index != 0; index = m_breaks[index].earlier)
        if (m_breaks[index].cell == cell && m_breaks[index].level == m_snapshot.level)
            return m_breaks[index].damage;
    return 0;
}

void PlayerSimulator::destroy(PixelRect area, Behaviour behaviour) {
    const game::Stage& stage = m_here->stage();
    forEachPoint(stage.cellsUnder(area), [&](CellPos cell) {
        const game::Traits traits = collision().at(cell);
        const int count = m_breaks[m_snapshot.savedIndex].count;
        if ((traits & altersMovement) && game::has(traits, behaviour) && count < stage.rules.blockCapacity) {
            m_breaks.push_back({cell, m_snapshot.level, damageOf(cell) + 1, m_snapshot.savedIndex, count + 1});
            m_snapshot.savedIndex = int(m_breaks.size()) - 1;
        }
    });
}

Outcome PlayerSimulator::step(Input keys) {
    const game::Stage& stage = m_here->stage();
    const bool inTaskLevel = m_snapshot.level == m_task.stage().key;
    m_sawAltering = false;
    const game::StepResult result =
        game::stepPlayer(m_snapshot.player, collision(), keys, game::ticksIn(m_snapshot.frame++, stage.physics));
    if (m_sawAltering)
        destroy(result.touched.grown(1), Behaviour::Collectable);
    destroy(result.struck, Behaviour::Breakable);

    if (result.transition == game::Transition::Exit && inTaskLevel && !m_task.cell())
        return Outcome::ReachedGoal;
    if (result.transition == game::Transition::Exit && (!inTaskLevel || stage.next != 0))
        return Outcome::LeftLevel;
    if (result.transition == game::Transition::Warp) {
        if (result.warp->toLevel != 0 && m_task.returnPoints().empty())
            return Outcome::LeftLevel;
        if (result.warp->toLevel != 0)
            enter(result.warp->toLevel);
        m_snapshot.player = game::playerNear(collision(), {result.warp->to, m_snapshot.player.facesLeft});
    }
    if (m_task.cell() && m_snapshot.level == m_task.stage().key &&
        m_task.meetsCell(game::bodyOf(m_snapshot.player, m_task.stage())))
        return Outcome::ReachedGoal;
    return result.transition == game::Transition::Death  ? Outcome::Died
           : result.transition == game::Transition::Exit ? Outcome::LeftLevel
                                                         : Outcome::Playing;
}

std::uint64_t PlayerSimulator::surroundingsKey() const {
    return m_snapshot.savedIndex == 0
               ? 0
               : keyOfBreak(m_breaks[m_snapshot.savedIndex].cell, m_breaks[m_snapshot.savedIndex].damage);
}

} // namespace scrollwork::proof
