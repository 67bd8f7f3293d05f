#include "core/game/classic_probe.h"
#include "core/game/combat.h"

namespace scrollwork::game {
namespace {

ClassicProbe probeOf(const Enemy& enemy, const Stage& stage) {
    return {stage, pixelOf(enemy.foot), stage.sprites->shape(enemy.role(), enemy.index)};
}

PixelRect boundsOf(const Player& player, const Stage& stage) {
    const PixelPos at = pixelOf(player.foot) + PixelPos{frameOffset(player), 0};
    return ClassicProbe(stage, at, stage.sprites->shape(player.classic.role, player.classic.index)).bounds();
}

/// True when it moved.
bool fall(Enemy& enemy, const Stage& stage) {
    const int drop = probeOf(enemy, stage).sweep(Side::Down, 12);
    enemy.foot.y += drop * finePixel;
    return drop > 0;
}

void hitPlayer(State& state) {
    state.flashPhases = 30;
    state.flashTimer = 0;
    if (++state.stats.hits == hitsPerLife) {
        state.stats.hits = 0;
        state.stats.loseLife();
    }
}

void stepLiveEnemy(State& state, const Stage& stage, Enemy& enemy, int ticks) {
    enemy.timer = std::int16_t(enemy.timer + ticks);
    if (enemy.timer < (enemy.kind == ObjectKind::Hopper ? 12 : 16))
        return;
    enemy.timer = 0;
    if (!fall(enemy, stage)) {
        if (probeOf(enemy, stage).blocked(sideOf(Axis::Across, enemy.facing()))) {
            enemy.facesLeft = !enemy.facesLeft;
            enemy.speed = 12;
        }
        enemy.foot.x += enemy.facing() * enemy.speed * finePixel;
    }
    enemy.index ^= 1;
    if (state.flashPhases == 0 && state.player.action != Action::Kick &&
        probeOf(enemy, stage).bounds().intersects(boundsOf(state.player, stage)))
        hitPlayer(state);
}

void stepClassicEnemy(State& state, const Stage& stage, Enemy& enemy, int ticks) {
    if (enemy.phase == Enemy::Phase::Alive) {
        stepLiveEnemy(state, stage, enemy, ticks);
    } else if (enemy.phase == Enemy::Phase::Dying && enemy.timer++ < 95) {
        fall(enemy, stage);
    } else if (enemy.phase == Enemy::Phase::Dying) {
        state.stats.score += enemyScore;
        enemy.become(Enemy::Phase::Points);
        enemy.foot = enemy.foot + fineOf({16, -8});
    } else if (enemy.phase == Enemy::Phase::Points) {
        enemy.foot.y -= finePixel;
        if (enemy.timer++ == 76)
            enemy = {};
    }
}

void kickEnemies(State& state, const Stage& stage) {
    const Player& player = state.player;
    for (Enemy& enemy : state.enemies)
        if (enemy.phase == Enemy::Phase::Alive && signOf(enemy.foot.x - player.foot.x) == player.facing() &&
            probeOf(enemy, stage).bounds().intersects(boundsOf(player, stage)))
            enemy.become(Enemy::Phase::Dying);
}

Bullet classicBullet(const Player& player, Input input) {
    const bool airborne = player.classic.role == Role::RiseGun || player.classic.role == Role::FallGun;
    const bool advancing = input.holds(player.facesLeft ? Key::Left : Key::Right);
    const int ahead = player.facesLeft ? 8 : airborne ? 33 : 27;
    const int above = airborne ? 25 : advancing ? 26 : 28;
    return {player.foot + fineOf({frameOffset(player) + ahead, -above}), fineOf({13 * player.facing(), 0})};
}

/// False when the bullet is spent.
bool moveClassicBullet(State& state, const Stage& stage, Bullet& bullet) {
    bullet.at = bullet.at + bullet.speed;
    const PixelPos at = pixelOf(bullet.at);
    for (Enemy& enemy : state.enemies)
        if (enemy.phase == Enemy::Phase::Alive && probeOf(enemy, stage).bounds().grown(-1).contains(at)) {
            enemy.become(Enemy::Phase::Dying);
            return false;
        }
    const int column = state.camera.origin.x;
    return at.x >= (column + 1) * stage.tileSize && at.x <= (column + stage.page.width - 1) * stage.tileSize &&
           !ClassicProbe(stage, at, stage.sprites->shape(Role::Bullet)).blocked(sideOf(Axis::Across, bullet.speed.x));
}

} // namespace

void placeClassicEnemies(State& state) {
    state.enemies[0] = {.foot = fineOf({120, 120}), .speed = 8, .phase = Enemy::Phase::Alive};
    state.enemies[1] = {
        .foot = fineOf({900, 120}), .speed = 8, .phase = Enemy::Phase::Alive, .kind = ObjectKind::Hopper};
}

void stepClassicCombat(State& state, const Stage& stage, Input input, const StepResult& result, int ticks) {
    if (state.player.action == Action::Kick && !state.player.classic.settingUp)
        kickEnemies(state, stage);
    if (result.shoots)
        spawnBullet(state, classicBullet(state.player, input));
    for (Enemy& enemy : state.enemies)
        stepClassicEnemy(state, stage, enemy, ticks);
    for (Bullet& bullet : state.bullets)
        if (bullet.active() && !moveClassicBullet(state, stage, bullet))
            bullet = {};
}

} // namespace scrollwork::game
