#include "core/proof/lone_pawn.h"

namespace scrollwork::proof {

game::Traits LonePawn::Worn::traitsAt(CellPos cell, int) const {
    const game::Traits whole = m_terrain.at(cell).whole;
    if (!(whole & changesWithWear))
        return whole;
    m_pawn.m_sawChanging = true;
    const int wear = m_pawn.wearOf(cell);
    if (wear == 0)
        return whole;
    const game::Traits worn = m_terrain.level().map().traitsAt(cell, wear);
    const bool lastsAsItIs = !((worn ^ m_terrain.level().map().traitsAt(cell, game::maxWear)) & ~game::destructible);
    return lastsAsItIs ? worn : worn | changesWithWear;
}

LonePawn::LonePawn(const Quest& quest) : m_quest(quest) {
    enter(quest.stage().key);
    m_pose.player = game::playerAtStart(ground());
}

void LonePawn::enter(game::LevelKey level) {
    const Terrain& terrain = level == m_quest.stage().key
                                 ? m_quest.home()
                                 : m_elsewhere.try_emplace(level, m_quest.world().level({level})).first->second;
    m_here = &m_levels.try_emplace(level, *this, terrain).first->second;
    m_pose.level = level;
}

void LonePawn::resume(const Pose& pose) {
    if (pose.level != m_pose.level)
        enter(pose.level);
    m_pose = pose;
}

int LonePawn::wearOf(CellPos cell) const {
    for (int index = m_pose.memo; index != 0; index = m_breaks[index].earlier)
        if (m_breaks[index].cell == cell && m_breaks[index].level == m_pose.level)
            return m_breaks[index].wear;
    return 0;
}

void LonePawn::destroy(PixelRect area, Behaviour behaviour) {
    const game::Stage& stage = m_here->stage();
    forEachPoint(stage.cellsUnder(area), [&](CellPos cell) {
        const game::Traits traits = ground().at(cell);
        const int count = m_breaks[m_pose.memo].count;
        if ((traits & changesWithWear) && game::has(traits, behaviour) && count < stage.rules.blockCapacity) {
            m_breaks.push_back({cell, m_pose.level, wearOf(cell) + 1, m_pose.memo, count + 1});
            m_pose.memo = int(m_breaks.size()) - 1;
        }
    });
}

Outcome LonePawn::step(Input keys) {
    const game::Stage& stage = m_here->stage();
    const bool atHome = m_pose.level == m_quest.stage().key;
    m_sawChanging = false;
    const game::Deeds deeds =
        game::stepPlayer(m_pose.player, ground(), keys, game::ticksIn(m_pose.frame++, stage.physics));
    if (m_sawChanging)
        destroy(deeds.touched.grown(1), Behaviour::Collectable);
    destroy(deeds.struck, Behaviour::Breakable);

    if (deeds.fate == game::Fate::Exits && atHome && !m_quest.cell())
        return Outcome::Arrives;
    if (deeds.fate == game::Fate::Exits && (!atHome || stage.next != 0))
        return Outcome::Leaves;
    if (deeds.fate == game::Fate::Warps) {
        if (deeds.warp->toLevel != 0 && m_quest.waysBack().empty())
            return Outcome::Leaves;
        if (deeds.warp->toLevel != 0)
            enter(deeds.warp->toLevel);
        m_pose.player = game::playerNear(ground(), {deeds.warp->to, m_pose.player.facesLeft});
    }
    if (m_quest.cell() && m_pose.level == m_quest.stage().key &&
        m_quest.meetsCell(game::bodyOf(m_pose.player, m_quest.stage())))
        return Outcome::Arrives;
    return deeds.fate == game::Fate::Dies    ? Outcome::Dies
           : deeds.fate == game::Fate::Exits ? Outcome::Leaves
                                             : Outcome::Plays;
}

std::uint64_t LonePawn::surroundings() const {
    return m_pose.memo == 0 ? 0 : keyOfBreak(m_breaks[m_pose.memo].cell, m_breaks[m_pose.memo].wear);
}

} // namespace scrollwork::proof
