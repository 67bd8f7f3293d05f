#include "core/play/session.h"

#include "core/base/hash.h"
#include "core/game/game.h"
#include "core/play/project_world.h"
#include "core/play/scene_of.h"

namespace scrollwork {
namespace {

constexpr int keptSeconds = 10 * 60;

LevelId levelOrFirst(const Project& project, LevelId level) {
    return project.levels.find(level) ? level : project.levels[0].id;
}

} // namespace

PlaySession::PlaySession(const Project& project, LevelId level, std::optional<PixelPos> start)
    : m_world(std::make_shared<ProjectWorld>(project)), m_firstLevel(level), m_start(start) {
    restart();
}

const Project& PlaySession::project() const {
    return m_world->project();
}

const game::Stage& PlaySession::stage() const {
    return m_world->stage(m_state.level);
}

LevelId PlaySession::firstLevel() const {
    return levelOrFirst(project(), m_firstLevel);
}

void PlaySession::restart() {
    const game::Stage& first = m_world->level(firstLevel()).stage();
    if (m_start && firstLevel() == m_firstLevel)
        game::begin(m_state, first, *m_start);
    else
        game::begin(m_state, first);
    m_timeline.reset(m_state);
    m_inputs.clear();
    m_destroyedCells.clear();
    recordTrailPoint();
}

void PlaySession::setProject(const Project& project) {
    m_world = std::make_shared<ProjectWorld>(project, level(), *m_world);
    fitStateToProject();
}

void PlaySession::fitStateToProject() {
    game::reconcile(m_state, m_world->level(levelOrFirst(project(), level())).stage());
    unpackDestroyedCells();
}

void PlaySession::unpackDestroyedCells() {
    m_destroyedCells = destroyedCells(m_state.destroyed, m_world->level(level()).map());
}

void PlaySession::recordTrailPoint() {
    m_trail.record(frame(), {level(), game::feetOf(playerBody()), m_state.spawnCount, m_state.stats.deaths},
                   firstFrame());
}

void PlaySession::step(Input input) {
    m_inputs.resize(frame());
    m_inputs.push_back(input);
    const std::pair before{m_state.level, m_state.destroyed.count()};
    game::step(m_state, *m_world, input);
    if (before != std::pair{m_state.level, m_state.destroyed.count()})
        unpackDestroyedCells();
    m_timeline.record(m_state, keptSeconds * framesPerSecond());
    recordTrailPoint();
}

int PlaySession::framesPerSecond() const {
    return game::framesPerSecond(project().rules);
}

void PlaySession::seek(int frame) {
    m_state = m_timeline.seek(frame);
    fitStateToProject();
}

void PlaySession::movePlayer(PixelPos feet) {
    game::movePlayer(m_state, stage(), feet);
}

PixelRect PlaySession::playerBody() const {
    return game::bodyOf(m_state.player, stage());
}

PixelPos PlaySession::playerPosition() const {
    const PixelRect body = playerBody();
    return {body.x, body.bottom() - 1};
}

std::string_view PlaySession::playerAction() const {
    constexpr std::array names{"stand", "run", "jump", "fall", "kick", "shoot", "spring", "climb"};
    const game::Player& player = m_state.player;
    if (m_state.waits())
        return m_state.finished ? "finished" : m_state.dyingFrames > 0 ? "dead" : "wait";
    if (player.modern.kickFrames > 0)
        return "kick";
    if (player.action == game::Action::Stand && (player.modern.speedAcross != 0 || player.modern.speedDown != 0))
        return "run";
    return names.at(int(player.action));
}

PlayStatus PlaySession::status() const {
    const int capacity = project().rules.blockCapacity;
    return {.score = m_state.stats.score,
            .lives = m_state.stats.lives,
            .collected = m_state.stats.collected,
            .deaths = m_state.stats.deaths,
            .blocksUsed = m_state.destroyed.count(),
            .blockCapacity = capacity,
            .blockBytes = m_state.destroyed.bytes(),
            .blocksFull = m_state.destroyed.full(capacity),
            .finished = m_state.finished};
}

Scene PlaySession::scene() const {
    return sceneOf(m_state, m_world->level(level()), m_destroyedCells);
}

bool PlaySession::replayIsExact() const {
    game::State replayed;
    game::begin(replayed, m_world->level(firstLevel()).stage());
    for (const Input input : replay())
        game::step(replayed, *m_world, input);
    return replayed.level == m_state.level && replayed.player == m_state.player && replayed.stats == m_state.stats;
}

std::uint64_t PlaySession::stateHash() const {
    return Hash().add(m_state).value();
}

} // namespace scrollwork
