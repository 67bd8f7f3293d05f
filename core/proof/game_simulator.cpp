#include "core/proof/game_simulator.h"

#include "core/game/game.h"
#include "core/proof/key_hold.h"
#include "core/proof/state_quantizer.h"

#include <cstring>

namespace scrollwork::proof {

static_assert(offsetof(game::State, destroyed) + sizeof(game::DestroyedBlocks) == sizeof(game::State));

Outcome outcomeOf(const Task& task, game::LevelKey level, const game::State& after) {
    const game::LevelKey taskLevel = task.stage().key;
    // A warp into a level leaves a checkpoint there, and an exit does not.
    const bool exited = after.finished || (after.level != level && !after.hasCheckpoint);
    if (task.cell() ? after.level == taskLevel && task.meetsCell(game::bodyOf(after.player, task.stage()))
                    : exited && level == taskLevel)
        return Outcome::ReachedGoal;
    if (exited || (after.level != taskLevel && task.returnPoints().empty()))
        return Outcome::LeftLevel;
    return after.dyingFrames > 0 ? Outcome::Died : Outcome::Playing;
}

GameSimulator::GameSimulator(const Task& task, bool armed) : m_task(task), m_armed(armed), m_stage(&task.stage()) {
    game::begin(m_state, *m_stage);
    followState();
}

void GameSimulator::followState() {
    if (m_state.level != m_stage->key)
        m_stage = &m_task.world().stage(m_state.level);
    m_snapshot = {m_state.player, m_state.level, m_state.frame};
}

Outcome GameSimulator::step(Input keys) {
    while (m_state.pan.phase != game::Pan::Phase::None)
        game::step(m_state, m_task.world(), {});
    const std::pair before{m_state.level, m_state.destroyed.count()};
    game::step(m_state, m_task.world(), keys);
    if (before != std::pair{m_state.level, m_state.destroyed.count()})
        m_list.reset();
    followState();
    m_bounced = (m_bounced && !hasFooting(m_state.player)) || hasBounced(m_state.player, m_stage->physics);
    return outcomeOf(m_task, before.first, m_state);
}

Snapshot GameSimulator::save() {
    if (!m_list) {
        m_list = int(m_lists.size());
        m_lists.push_back(m_state.destroyed);
    }
    SavedState& saved = m_saved.emplace_back();
    std::memcpy(saved.head.data(), &m_state, saved.head.size());
    saved.blocks = *m_list;
    saved.bounced = m_bounced;
    m_snapshot.savedIndex = int(m_saved.size()) - 1;
    return m_snapshot;
}

void GameSimulator::restore(const Snapshot& snapshot) {
    const SavedState& saved = m_saved[snapshot.savedIndex];
    std::memcpy(static_cast<void*>(&m_state), saved.head.data(), saved.head.size());
    if (m_list != saved.blocks)
        m_state.destroyed = m_lists[saved.blocks];
    m_list = saved.blocks;
    m_bounced = saved.bounced;
    followState();
}

int GameSimulator::mostSnapshots() const {
    constexpr std::size_t mostBytes = 160 << 20;
    return int((mostBytes - std::min(mostBytes, m_lists.size() * sizeof(game::DestroyedBlocks))) / sizeof(SavedState));
}

std::uint64_t GameSimulator::keyOfEnemies() const {
    if (m_stage->classic())
        return 0;
    const PixelRect near = game::bodyOf(m_state.player, *m_stage).grown(5 * m_stage->tileSize);
    std::uint64_t key = 0;
    for (const game::Enemy& enemy : m_state.enemies)
        if (enemy.phase == game::Enemy::Phase::Alive && near.contains(game::pixelOf(enemy.foot))) {
            const CellPos cell = m_stage->cellAt(game::pixelOf(enemy.foot));
            key = hashOf(key, cell.x, cell.y, enemy.facesLeft);
        }
    return key;
}

std::uint64_t GameSimulator::surroundingsKey() const {
    std::uint64_t key = keyOfEnemies() + m_bounced;
    const game::DestroyedBlocks& blocks = m_state.destroyed;
    const int count = m_state.level == m_task.stage().key ? blocks.countInLevel() : 0;
    // Check the last few, since a crate's coin may have been collected after the crate broke.
    for (int index = count - 1; index >= std::max(0, count - 3); --index)
        if (const CellPos cell = blocks.cellInLevel(index); m_task.cache().at(cell).intact & altersMovement)
            return key ^ keyOfBreak(cell, blocks.damage(cell));
    return key;
}

} // namespace scrollwork::proof
