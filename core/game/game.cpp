#include "core/game/game.h"

#include "core/game/camera.h"
#include "core/game/combat.h"
#include "core/game/moves.h"
#include "core/game/page_camera.h"

#include <new>

namespace scrollwork::game {
namespace {

constexpr int deathFrames = 36;
constexpr int respawnFlashPhases = 24;
constexpr PixelPos classicStartView{16, 80};

void spawnPlayer(State& state, const Stage& stage, const Player& player) {
    state.player = player;
    state.pan = {};
    state.dyingFrames = 0;
    ++state.spawnCount;
    cutToPlayer(state, stage);
}

void spawnNear(State& state, const Stage& stage, PixelPos feet) {
    spawnPlayer(state, stage, playerNear(CollisionMap(stage, &state.destroyed), {feet, state.player.facesLeft}));
}

void spawnAtCheckpoint(State& state, const Stage& stage) {
    if (state.hasCheckpoint)
        return spawnNear(state, stage, state.checkpoint);
    spawnPlayer(state, stage, playerAtStart(CollisionMap(stage, &state.destroyed)));
    if (stage.classic())
        state.camera = warpedPage(stage, classicStartView);
}

/// Moves the player out of a wall that has appeared on top of him.
void escapeWalls(State& state, const Stage& stage) {
    const CollisionMap collision(stage, &state.destroyed);
    if (stage.classic() || collision.fits(fineBodyOf(state.player, stage)))
        return;
    const Player freed = playerNear(collision, {feetOf(bodyOf(state.player, stage)), state.player.facesLeft});
    if (!collision.fits(fineBodyOf(freed, stage)))
        return;
    const PixelRect view = PixelRect::at(state.camera.view(stage.tileSize), stage.screen);
    if (view.intersects(bodyOf(freed, stage)))
        state.player = freed;
    else
        spawnPlayer(state, stage, freed);
}

/// `feet`, if given, replaces the level's start.
void enterLevel(State& state, const Stage& stage, const PixelPos* feet = nullptr) {
    state.level = stage.key;
    state.ruleSet = stage.rules.set;
    state.tileSize = std::uint8_t(stage.tileSize);
    state.levelSize = stage.size;
    state.destroyed.enter(stage.key, stage.size);
    state.fired = {};
    state.finished = false;
    state.flashPhases = 0;
    state.hasCheckpoint = feet != nullptr;
    state.checkpoint = feet ? *feet : PixelPos{};
    if (stage.classic()) {
        state.stats.lives = fullLives;
        state.stats.hits = 0;
    }
    resetCombat(state, stage);
    spawnAtCheckpoint(state, stage);
}

void touchSwitches(State& state, const Stage& stage, PixelRect touched) {
    for (const PlacedObject& object : stage.switches) {
        if (!object.bounds.intersects(touched))
            continue;
        if (object.kind == ObjectKind::Trigger) {
            fireEvent(state, stage, object.event);
        } else {
            state.hasCheckpoint = true;
            state.checkpoint = feetOf(object.bounds);
        }
    }
}

int randomBetween(AnimationState& animation, int least, int most) {
    animation.seed = animation.seed * 1664525 + 1013904223;
    return least + int((animation.seed >> 16) * std::uint32_t(most - least + 1) >> 16);
}

void updateAnimation(State& state, bool busy, bool moving, int ticks) {
    if (state.flashPhases > 0 && (state.flashTimer += ticks) > 5) {
        state.flashTimer = 0;
        --state.flashPhases;
    }
    AnimationState& animation = state.animation;
    animation.walkFrames = moving ? (animation.walkFrames + 1) & 0xffff : 0;
    if (busy || animation.idleLimit == 0) {
        animation = {.walkFrames = animation.walkFrames, .idleLimit = 500, .seed = animation.seed};
    } else if ((animation.idleTicks += ticks) > animation.idleLimit) {
        animation.idleTicks = 0;
        animation.face = animation.face == 0 ? randomBetween(animation, 1, 2) : 0;
        animation.idleLimit =
            animation.face == 0 ? randomBetween(animation, 500, 1000) : randomBetween(animation, 200, 400);
    }
}

void applyTransition(State& state, const World& world, const Stage& stage, const StepResult& result) {
    if (result.transition == Transition::Death) {
        state.dyingFrames = deathFrames;
        ++state.stats.deaths;
        state.stats.loseLife();
    } else if (result.transition == Transition::Exit && stage.next == 0) {
        state.finished = true;
    } else if (result.transition == Transition::Exit) {
        enterLevel(state, world.stage(stage.next));
    } else if (result.transition == Transition::Warp && result.warp->toLevel == 0) {
        spawnNear(state, stage, result.warp->to);
    } else if (result.transition == Transition::Warp) {
        enterLevel(state, world.stage(result.warp->toLevel), &result.warp->to);
    }
}

void playFrame(State& state, const World& world, const Stage& stage, Input input, int ticks) {
    const CollisionMap collision(stage, &state.destroyed);
    const PixelPos before = pixelOf(state.player.foot);
    StepResult result = stepPlayer(state.player, collision, input, ticks);
    const PixelPos moved = pixelOf(state.player.foot) - before;
    const bool moving = input.across() != 0 || input.down() != 0;
    updateAnimation(state, state.player.action != Action::Stand || (!stage.classic() && input != Input{}), moving,
                    ticks);

    if (stage.classic()) {
        followClassic(state.camera, stage, result);
        stepClassicCombat(state, stage, input, result, ticks);
    } else {
        const int destroyedBefore = state.destroyed.count();
        // Grown by a pixel, since the body never overlaps a solid collectable.
        destroyBlocks(state, stage, result.touched.grown(1), Behaviour::Collectable);
        followPlayer(state, stage, moved);
        touchSwitches(state, stage, result.touched);
        if (stepCombat(state, collision, result, moved.y) && result.transition == Transition::None)
            result.transition = Transition::Death;
        if (state.destroyed.count() != destroyedBefore)
            escapeWalls(state, stage);
    }
    applyTransition(state, world, stage, result);
}

} // namespace

void begin(State& state, const Stage& stage) {
    // In place, since a temporary would fill half of the GBA's fast memory.
    enterLevel(*new (&state) State, stage);
}

void begin(State& state, const Stage& stage, PixelPos feet) {
    enterLevel(*new (&state) State, stage, &feet);
}

void step(State& state, const World& world, Input input) {
    const Stage& stage = world.stage(state.level);
    const int ticks = ticksIn(state.frame++, stage.physics);
    if (!state.waits()) {
        playFrame(state, world, stage, input, ticks);
    } else if (state.dyingFrames > 0) {
        if (--state.dyingFrames > 0)
            return;
        resetCombat(state, stage);
        spawnAtCheckpoint(state, stage);
        state.flashPhases = respawnFlashPhases;
    } else if (!state.finished) {
        stepPan(state, stage);
    }
}

void movePlayer(State& state, const Stage& stage, PixelPos feet) {
    state.finished = false;
    spawnNear(state, stage, feet);
}

void reconcile(State& state, const Stage& stage) {
    if (state.level != stage.key || state.tileSize != stage.tileSize)
        return enterLevel(state, stage);

    const bool rulesChanged = state.ruleSet != stage.rules.set;
    const bool resized = state.levelSize != stage.size;
    state.ruleSet = stage.rules.set;
    state.levelSize = stage.size;
    if (resized)
        state.destroyed.enter(stage.key, stage.size);
    if (rulesChanged || resized || state.enemyHash != stage.enemyHash)
        resetCombat(state, stage);

    if (rulesChanged || resized)
        spawnNear(state, stage, feetOf(bodyOf(state.player, stage)));
    else
        escapeWalls(state, stage);
}

} // namespace scrollwork::game
