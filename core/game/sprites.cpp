#include "core/game/sprites.h"

#include "core/game/classic_probe.h"
#include "core/game/combat.h"
#include "core/game/moves.h"

namespace scrollwork::game {
namespace {

struct Pose {
    Role role;
    int index = 0;
};

Pose standingPose(const AnimationState& animation) {
    return animation.face == 0 ? Pose{Role::Stand} : Pose{Role::Idle, animation.face - 1};
}

Pose modernPose(const State& state, const Stage& stage) {
    const Player& player = state.player;
    const ModernMoves& moves = player.modern;
    const int stride = state.animation.walkFrames * 3 / 16;
    const bool armed = moves.reloadFrames > 0;
    if (state.dyingFrames > 0)
        return {Role::Fall};
    if (moves.kickFrames > 0)
        return {Role::KickRight, moves.kickFrames > kickDuration / 4 && moves.kickFrames < kickDuration};
    if (player.action == Action::Climb)
        return {Role::Climb, stride / 2};
    if (player.action != Action::Stand && moves.arcFrame < 0)
        return {armed ? Role::RiseGun : Role::Rise};
    if (player.action != Action::Stand)
        return {armed ? Role::FallGun : Role::Fall};
    if (stage.topDown() && moves.aim != player.front() && state.animation.face == 0)
        return {moves.aim == Side::Up ? Role::WalkUp : Role::WalkDown, stride / 2};
    if (state.animation.walkFrames > 0 && moves.aim == player.front())
        return {armed ? Role::RunGun : Role::Run, stride};
    if (armed)
        return {moves.reloadFrames > reloadDuration / 2 ? Role::Fire : Role::Recoil};
    return standingPose(state.animation);
}

class SpriteLister {
public:
    SpriteLister(const State& state, const Stage& stage, SpriteSink& sink)
        : m_state(state), m_stage(stage), m_sprites(*stage.sprites), m_sink(sink),
          m_view(PixelRect::at(state.camera.view(stage.tileSize), stage.screen)) {}

    void run() {
        for (const PlacedObject& door : m_stage.doors)
            addObject(door, door.kind == ObjectKind::Exit ? Role::Exit : Role::Warp);
        for (const PlacedObject& object : m_stage.switches)
            if (object.kind == ObjectKind::Checkpoint) {
                const bool lit = m_state.hasCheckpoint && m_state.checkpoint == feetOf(object.bounds);
                addObject(object, lit ? Role::CheckpointLit : Role::Checkpoint);
            }
        for (const Enemy& enemy : m_state.enemies)
            if (enemy.phase != Enemy::Phase::Absent)
                addEnemy(enemy);
        for (const Bullet& bullet : m_state.bullets)
            if (bullet.active())
                addBullet(bullet);
        addPlayer();
    }

private:
    PixelSize sizeOf(Pose pose) const { return m_sprites.shape(pose.role, pose.index).size; }

    void add(Pose pose, PixelPos corner, bool facesLeft, bool flashing = false) {
        if (PixelRect::at(corner, sizeOf(pose)).intersects(m_view))
            m_sink.add({m_sprites.frame(pose.role, pose.index), corner, facesLeft, flashing});
    }

    void addByBottomLeft(Pose pose, PixelPos at, bool facesLeft, bool flashing = false) {
        add(pose, {at.x, at.y - sizeOf(pose).height + 1}, facesLeft, flashing);
    }

    /// The picture is mirrored about the body, so that turning round does not shift it.
    void addOnBody(Pose pose, PixelRect body, PixelPos shift, bool facesLeft, bool flashing = false) {
        const PixelSize size = sizeOf(pose);
        PixelPos corner = feetOf(body) + shift - PixelPos{size.width / 2, size.height};
        if (facesLeft)
            corner.x = body.x + body.right() - corner.x - size.width;
        add(pose, corner, facesLeft, flashing);
    }

    void addObject(const PlacedObject& object, Role role) {
        addOnBody({role, int(m_state.frame >> 3 & 0xffff)}, object.bounds, {}, false);
    }

    void addEnemy(const Enemy& enemy) {
        const Pose pose{enemy.role(), enemy.index};
        const bool facesLeft = enemy.facesLeft && enemy.phase != Enemy::Phase::Points;
        if (m_stage.classic())
            addByBottomLeft(pose, pixelOf(enemy.foot), facesLeft);
        else
            addOnBody(pose, pixelsOf(fineBodyOf(enemy, m_stage)), m_sprites.enemy(enemy.kind).shift, facesLeft);
    }

    void addBullet(const Bullet& bullet) {
        const Pose pose{Role::Bullet};
        if (m_stage.classic())
            addByBottomLeft(pose, pixelOf(bullet.at), bullet.speed.x < 0);
        else
            add(pose, pixelOf(bullet.at) - PixelRect::at({}, sizeOf(pose)).centre(), bullet.speed.x < 0);
    }

    void addPlayer() {
        const Player& player = m_state.player;
        const bool flashing = (m_state.flashPhases > 0 && m_state.flashPhases % 2 == 0) || (m_state.dyingFrames & 4);
        if (m_stage.classic()) {
            const Pose pose = m_state.animation.face == 0 ? Pose{player.classic.role, player.classic.index}
                                                          : standingPose(m_state.animation);
            addByBottomLeft(pose, pixelOf(player.foot) + PixelPos{frameOffset(player), 0}, player.facesLeft, flashing);
        } else {
            addOnBody(modernPose(m_state, m_stage), bodyOf(player, m_stage), m_sprites.player.shift, player.facesLeft,
                      flashing);
        }
    }

    const State& m_state;
    const Stage& m_stage;
    const SpriteTable& m_sprites;
    SpriteSink& m_sink;
    PixelRect m_view;
};

} // namespace

void listSprites(const State& state, const Stage& stage, SpriteSink& sink) {
    SpriteLister(state, stage, sink).run();
}

} // namespace scrollwork::game
