#include "core/game/combat.h"

namespace scrollwork::game {
namespace {

constexpr int enemyDyingFrames = 30;
constexpr int enemyPointsFrames = 30;
constexpr int hopperRestFrames = 40;
constexpr int hopperGlideFrames = 30;
constexpr Traits avoidedTraits = traitOf(Behaviour::Hazard) | traitOf(Behaviour::FalseWall);

/// One frame of an enemy under the platformer or top-down rules.
class EnemyStep {
public:
    EnemyStep(Enemy& enemy, const CollisionMap& collision)
        : m_enemy(enemy), m_collision(collision), m_stage(collision.stage()), m_tile(m_stage.tileSize * finePixel) {}

    void run() {
        ++m_enemy.timer;
        if (m_enemy.phase == Enemy::Phase::Points) {
            m_enemy.foot.y -= m_tile / 32;
            if (m_enemy.timer == enemyPointsFrames)
                m_enemy = {};
        } else if (m_enemy.phase == Enemy::Phase::Dying) {
            fall();
            if (m_enemy.timer == enemyDyingFrames)
                m_enemy.become(Enemy::Phase::Points);
        } else if (m_enemy.kind == ObjectKind::Walker) {
            walk();
        } else {
            m_stage.topDown() ? hopUpAndDown() : hopAlong();
        }
    }

private:
    FineRect body() const { return fineBodyOf(m_enemy, m_stage); }

    /// True when it rests on something.
    bool fall() {
        if (m_stage.topDown())
            return true;
        m_enemy.speed = std::int16_t(std::min(m_enemy.speed + m_tile / 96, m_tile * 3 / 8));
        const int free = m_collision.sweep(body(), Axis::Down, m_enemy.speed);
        const bool landed = free < m_enemy.speed;
        m_enemy.foot.y += free;
        if (free != m_enemy.speed)
            m_enemy.speed = 0;
        return landed;
    }

    /// Moves forwards, or turns round at a wall, a hazard or a drop of more than `depth`.
    void patrol(Axis axis, bool& backwards, int speed, int depth) {
        const int distance = backwards ? -speed : speed;
        const FineRect next = body().moved(onAxis<FinePos>(axis, distance));
        bool free = m_collision.sweep(body(), axis, distance) == distance &&
                    !(m_collision.under(next) & avoidedTraits & ~m_collision.under(body()));
        if (free && !m_stage.topDown()) {
            FineRect toe{backwards ? next.x : next.right() - 1, next.bottom() - 1, 1, 1};
            const int drop = m_collision.sweep(toe, Axis::Down, depth);
            toe.height += drop + 1;
            free = drop < depth && !has(m_collision.under(toe), Behaviour::Hazard);
        }
        if (free)
            m_enemy.foot = m_enemy.foot + onAxis<FinePos>(axis, distance);
        else
            backwards = !backwards;
    }

    void walk() {
        if (fall())
            patrol(Axis::Across, m_enemy.facesLeft, m_tile / 32, 1);
        m_enemy.timer &= 0xff;
        m_enemy.index = std::int16_t(m_enemy.timer >> 3);
    }

    void hopAlong() {
        const bool resting = fall();
        m_enemy.index = !resting;
        if (!resting) {
            m_enemy.timer = 0;
            patrol(Axis::Across, m_enemy.facesLeft, m_tile / 24, 2 * m_tile);
        } else if (m_enemy.timer >= hopperRestFrames) {
            m_enemy.speed = std::int16_t(-m_tile * 3 / 16);
        }
    }

    void hopUpAndDown() {
        if (m_enemy.timer == hopperRestFrames + hopperGlideFrames)
            m_enemy.timer = 0;
        m_enemy.index = m_enemy.timer >= hopperRestFrames;
        if (m_enemy.index == 1)
            patrol(Axis::Down, m_enemy.goesUp, m_tile / 20, 0);
    }

    Enemy& m_enemy;
    const CollisionMap& m_collision;
    const Stage& m_stage;
    int m_tile;
};

void spawnEnemies(State& state, const CollisionMap& collision, PixelRect area) {
    const Stage& stage = collision.stage();
    const int count = std::min(int(stage.enemies.size()), maxLevelEnemies);
    for (int index = 0; index < count; ++index) {
        const PlacedObject& object = stage.enemies[index];
        if (state.spawned.has(index) || !area.contains(feetOf(object.bounds)))
            continue;
        Enemy* spare = std::ranges::find(state.enemies, Enemy::Phase::Absent, &Enemy::phase);
        if (spare == std::end(state.enemies))
            return;
        state.spawned.set(index);
        const PixelSize size = stage.sprites->enemy(object.kind).size;
        if (PixelPos feet = feetOf(object.bounds); collision.findFreeSpot(feet, size))
            *spare = {.foot = footAt(feet, size),
                      .spawnIndex = std::int16_t(index),
                      .phase = Enemy::Phase::Alive,
                      .kind = object.kind,
                      .facesLeft = object.facesLeft,
                      .goesUp = object.facesLeft};
    }
}

} // namespace

void moveEnemies(State& state, const CollisionMap& collision) {
    const Stage& stage = collision.stage();
    const PixelRect view = PixelRect::at(state.camera.view(stage.tileSize), stage.screen);
    spawnEnemies(state, collision, view.grown(3 * stage.tileSize));

    const PixelRect active = view.grown(6 * stage.tileSize);
    for (Enemy& enemy : state.enemies) {
        if (enemy.phase == Enemy::Phase::Absent)
            continue;
        const PixelPos at = pixelOf(enemy.foot);
        if (at.y > stage.bounds().bottom() + 4 * stage.tileSize) {
            enemy = {};
        } else if (enemy.phase != Enemy::Phase::Alive || active.contains(at)) {
            EnemyStep(enemy, collision).run();
        } else if (!active.contains(feetOf(stage.enemies[enemy.spawnIndex].bounds))) {
            // Despawn it while it and its spawn point are off screen, to free its slot for nearer enemies.
            state.spawned.clear(enemy.spawnIndex);
            enemy = {};
        }
    }
}

} // namespace scrollwork::game
