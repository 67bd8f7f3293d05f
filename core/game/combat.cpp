#include "core/game/combat.h"

#include "core/game/moves.h"

namespace scrollwork::game {
namespace {

void killEnemy(State& state, Enemy& enemy) {
    enemy.become(Enemy::Phase::Dying);
    state.stats.score += enemyScore;
}

/// True when an enemy was hit.
bool killEnemyIn(State& state, const Stage& stage, PixelRect area) {
    for (Enemy& enemy : state.enemies)
        if (enemy.phase == Enemy::Phase::Alive && pixelsOf(fineBodyOf(enemy, stage)).intersects(area)) {
            killEnemy(state, enemy);
            return true;
        }
    return false;
}

void fireBullet(State& state, const Stage& stage) {
    const Side aim = stage.topDown() ? state.player.modern.aim : state.player.front();
    const int speed = stage.physics.runSpeed + stage.tileSize * finePixel * 3 / 16;
    spawnBullet(state, {fineBodyOf(state.player, stage).centre(), towards<FinePos>(aim, speed)});
}

/// False when the bullet is spent.
bool moveBullet(State& state, const CollisionMap& collision, Bullet& bullet) {
    const Stage& stage = collision.stage();
    const Axis axis = bullet.speed.x != 0 ? Axis::Across : Axis::Down;
    const int distance = along(axis, bullet.speed);
    const int free = collision.sweep(FineRect::at(bullet.at), axis, distance);
    const PixelPos from = pixelOf(bullet.at);
    bullet.at = bullet.at + onAxis<FinePos>(axis, free);
    const PixelRect path = PixelRect::spanning(from, pixelOf(bullet.at));

    // In side view the hit area extends downwards, so that bullets do not pass over short enemies.
    PixelRect danger = path.grown(stage.tileSize / 8);
    if (!stage.topDown())
        danger.height += std::max(0, stage.sprites->player.size.height / 2 - stage.tileSize / 4);
    if (killEnemyIn(state, stage, danger))
        return false;

    const FinePos tip = bullet.at + onAxis<FinePos>(axis, signOf(distance));
    if (has(collision.at(tip), Behaviour::Breakable)) {
        destroyBlocks(state, stage, PixelRect::at(pixelOf(tip)), Behaviour::Breakable);
        return false;
    }
    return free == distance && PixelRect::at(state.camera.view(stage.tileSize), stage.screen).intersects(path);
}

/// True when an enemy kills the player.
bool touchEnemies(State& state, const Stage& stage, PixelRect touched, int fell) {
    const int feetBefore = bodyOf(state.player, stage).bottom() - fell;
    bool stomped = false;
    bool hurt = false;
    for (Enemy& enemy : state.enemies) {
        if (enemy.phase != Enemy::Phase::Alive)
            continue;
        const PixelRect body = pixelsOf(fineBodyOf(enemy, stage));
        if (!stage.topDown() && fell >= 0 && feetBefore <= body.centre().y && body.intersects(touched)) {
            killEnemy(state, enemy);
            stomped = true;
        } else if (body.grown(-std::min({stage.tileSize, body.width, body.height}) / 6).intersects(touched)) {
            hurt = true;
        }
    }
    if (stomped)
        bounce(state.player, stage.physics);
    return hurt && !stomped && state.flashPhases == 0;
}

} // namespace

void resetCombat(State& state, const Stage& stage) {
    std::ranges::fill(state.enemies, Enemy{});
    std::ranges::fill(state.bullets, Bullet{});
    state.spawned = {};
    state.enemyHash = stage.enemyHash;
    if (stage.classic())
        placeClassicEnemies(state);
}

void spawnBullet(State& state, Bullet bullet) {
    Bullet* spare = std::ranges::find(state.bullets, false, &Bullet::active);
    if (spare != std::end(state.bullets))
        *spare = bullet;
}

void destroyBlocks(State& state, const Stage& stage, PixelRect area, Behaviour behaviour) {
    const CollisionMap collision(stage, &state.destroyed);
    forEachPoint(stage.cellsUnder(area), [&](CellPos cell) {
        const Traits traits = collision.at(cell);
        if (has(traits, behaviour) && state.destroyed.add(cell, stage.rules.blockCapacity) &&
            has(traits, Behaviour::Collectable)) {
            ++state.stats.collected;
            state.stats.score += collectableScore;
        }
    });
}

bool stepCombat(State& state, const CollisionMap& collision, const StepResult& result, int fell) {
    const Stage& stage = collision.stage();
    moveEnemies(state, collision);
    destroyBlocks(state, stage, result.struck, Behaviour::Breakable);

    if (const ModernMoves& moves = state.player.modern; moves.kickFrames > kickDuration / 4) {
        const PixelRect body = bodyOf(state.player, stage);
        killEnemyIn(state, stage, body.united(beside(body, moves.aim, kickReach(stage.tileSize))));
    }
    if (result.shoots)
        fireBullet(state, stage);
    for (Bullet& bullet : state.bullets)
        if (bullet.active() && !moveBullet(state, collision, bullet))
            bullet = {};
    return touchEnemies(state, stage, result.touched, fell);
}

} // namespace scrollwork::game
