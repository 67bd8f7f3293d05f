#include "core/proof/game_pawn.h"

#include "core/game/game.h"
#include "core/proof/grain.h"
#include "core/proof/key_index.h"
#include "core/proof/manoeuvre.h"

#include <cstring>

namespace scrollwork::proof {

static_assert(offsetof(game::State, destroyed) + sizeof(game::DestroyedBlocks) == sizeof(game::State));

Outcome outcomeOf(const Quest& quest, game::LevelKey level, const game::State& after) {
    const game::LevelKey home = quest.stage().key;
    // A warp into a level leaves a checkpoint there, and an exit does not.
    const bool exited = after.finished || (after.level != level && !after.hasCheckpoint);
    if (quest.cell() ? after.level == home && quest.meetsCell(game::bodyOf(after.player, quest.stage()))
                     : exited && level == home)
        return Outcome::Arrives;
    if (exited || (after.level != home && quest.waysBack().empty()))
        return Outcome::Leaves;
    return after.dyingFrames > 0 ? Outcome::Dies : Outcome::Plays;
}

GamePawn::GamePawn(const Quest& quest, bool armed) : m_quest(quest), m_armed(armed), m_stage(&quest.stage()) {
    game::begin(m_state, *m_stage);
    followState();
}

void GamePawn::followState() {
    if (m_state.level != m_stage->key)
        m_stage = &m_quest.world().stage(m_state.level);
    m_pose = {m_state.player, m_state.level, m_state.frame};
}

Outcome GamePawn::step(Input keys) {
    while (m_state.pan.leg != game::Pan::Leg::None)
        game::step(m_state, m_quest.world(), {});
    const std::pair before{m_state.level, m_state.destroyed.count()};
    game::step(m_state, m_quest.world(), keys);
    if (before != std::pair{m_state.level, m_state.destroyed.count()})
        m_list.reset();
    followState();
    m_bounced = (m_bounced && !hasFooting(m_state.player)) || hasBounced(m_state.player, m_stage->physics);
    return outcomeOf(m_quest, before.first, m_state);
}

Pose GamePawn::keep() {
    if (!m_list) {
        m_list = int(m_lists.size());
        m_lists.push_back(m_state.destroyed);
    }
    Moment& moment = m_moments.emplace_back();
    std::memcpy(moment.head.data(), &m_state, moment.head.size());
    moment.blocks = *m_list;
    moment.bounced = m_bounced;
    m_pose.memo = int(m_moments.size()) - 1;
    return m_pose;
}

void GamePawn::resume(const Pose& pose) {
    const Moment& moment = m_moments[pose.memo];
    std::memcpy(static_cast<void*>(&m_state), moment.head.data(), moment.head.size());
    if (m_list != moment.blocks)
        m_state.destroyed = m_lists[moment.blocks];
    m_list = moment.blocks;
    m_bounced = moment.bounced;
    followState();
}

int GamePawn::mostPoses() const {
    constexpr std::size_t mostBytes = 160 << 20;
    return int((mostBytes - std::min(mostBytes, m_lists.size() * sizeof(game::DestroyedBlocks))) / sizeof(Moment));
}

std::uint64_t GamePawn::keyOfEnemies() const {
    if (m_stage->classic())
        return 0;
    const PixelRect near = game::bodyOf(m_state.player, *m_stage).grown(5 * m_stage->tileSize);
    std::uint64_t key = 0;
    for (const game::Enemy& enemy : m_state.enemies)
        if (enemy.phase == game::Enemy::Phase::Alive && near.contains(game::pixelOf(enemy.foot))) {
            const CellPos cell = m_stage->cellAt(game::pixelOf(enemy.foot));
            key = mixed(key, cell.x, cell.y, enemy.facesLeft);
        }
    return key;
}

std::uint64_t GamePawn::surroundings() const {
    std::uint64_t key = keyOfEnemies() + m_bounced;
    const game::DestroyedBlocks& blocks = m_state.destroyed;
    const int count = m_state.level == m_quest.stage().key ? blocks.countHere() : 0;
    // Check the last few, since a crate's coin may have been collected after the crate broke.
    for (int index = count - 1; index >= std::max(0, count - 3); --index)
        if (const CellPos cell = blocks.cellHere(index); m_quest.home().at(cell).whole & changesWithWear)
            return key ^ keyOfBreak(cell, blocks.wear(cell));
    return key;
}

} // namespace scrollwork::proof
