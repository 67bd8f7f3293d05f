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

void arrive(State& state, const Stage& stage, const Player& player) {
    state.player = player;
    state.pan = {};
    state.dyingFrames = 0;
    ++state.arrivals;
    cutToPlayer(state, stage);
}

void arriveNear(State& state, const Stage& stage, PixelPos feet) {
    arrive(state, stage, playerNear(Ground(stage, &state.destroyed), {feet, state.player.facesLeft}));
}

void arriveAtCheckpoint(State& state, const Stage& stage) {
    if (state.hasCheckpoint)
        return arriveNear(state, stage, state.checkpoint);
    arrive(state, stage, playerAtStart(Ground(stage, &state.destroyed)));
    if (stage.classic())
        state.camera = warpedPage(stage, classicStartView);
}

/// Moves the player out of a wall that has appeared on top of him.
void escapeWalls(State& state, const Stage& stage) {
    const Ground ground(stage, &state.destroyed);
    if (stage.classic() || ground.fits(fineBodyOf(state.player, stage)))
        return;
    const Player freed = playerNear(ground, {feetOf(bodyOf(state.player, stage)), state.player.facesLeft});
    if (!ground.fits(fineBodyOf(freed, stage)))
        return;
    const PixelRect view = PixelRect::at(state.camera.view(stage.tileSize), stage.screen);
    if (view.intersects(bodyOf(freed, stage)))
        state.player = freed;
    else
        arrive(state, stage, freed);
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
        state.tally.lives = fullLives;
        state.tally.hits = 0;
    }
    resetCombat(state, stage);
    arriveAtCheckpoint(state, stage);
}

void touchSwitches(State& state, const Stage& stage, PixelRect touched) {
    for (const Fixture& fixture : stage.switches) {
        if (!fixture.bounds.intersects(touched))
            continue;
        if (fixture.kind == ObjectKind::Trigger) {
            fireEvent(state, stage, fixture.event);
        } else {
            state.hasCheckpoint = true;
            state.checkpoint = feetOf(fixture.bounds);
        }
    }
}

int roll(Looks& looks, int least, int most) {
    looks.dice = looks.dice * 1664525 + 1013904223;
    return least + int((looks.dice >> 16) * std::uint32_t(most - least + 1) >> 16);
}

void updateLooks(State& state, bool busy, bool moving, int ticks) {
    if (state.flashPhases > 0 && (state.flashTimer += ticks) > 5) {
        state.flashTimer = 0;
        --state.flashPhases;
    }
    Looks& looks = state.looks;
    looks.stride = moving ? (looks.stride + 1) & 0xffff : 0;
    if (busy || looks.restLimit == 0) {
        looks = {.stride = looks.stride, .restLimit = 500, .dice = looks.dice};
    } else if ((looks.restTicks += ticks) > looks.restLimit) {
        looks.restTicks = 0;
        looks.face = looks.face == 0 ? roll(looks, 1, 2) : 0;
        looks.restLimit = looks.face == 0 ? roll(looks, 500, 1000) : roll(looks, 200, 400);
    }
}

void meetFate(State& state, const World& world, const Stage& stage, const Deeds& deeds) {
    if (deeds.fate == Fate::Dies) {
        state.dyingFrames = deathFrames;
        ++state.tally.deaths;
        state.tally.loseLife();
    } else if (deeds.fate == Fate::Exits && stage.next == 0) {
        state.finished = true;
    } else if (deeds.fate == Fate::Exits) {
        enterLevel(state, world.stage(stage.next));
    } else if (deeds.fate == Fate::Warps && deeds.warp->toLevel == 0) {
        arriveNear(state, stage, deeds.warp->to);
    } else if (deeds.fate == Fate::Warps) {
        enterLevel(state, world.stage(deeds.warp->toLevel), &deeds.warp->to);
    }
}

void playFrame(State& state, const World& world, const Stage& stage, Input input, int ticks) {
    const Ground ground(stage, &state.destroyed);
    const PixelPos before = pixelOf(state.player.foot);
    Deeds deeds = stepPlayer(state.player, ground, input, ticks);
    const PixelPos moved = pixelOf(state.player.foot) - before;
    const bool moving = input.across() != 0 || input.down() != 0;
    updateLooks(state, state.player.action != Action::Stand || (!stage.classic() && input != Input{}), moving, ticks);

    if (stage.classic()) {
        followClassic(state.camera, stage, deeds);
        stepClassicCombat(state, stage, input, deeds, ticks);
    } else {
        const int destroyedBefore = state.destroyed.count();
        // Grown by a pixel, since the body never overlaps a solid collectable.
        destroyBlocks(state, stage, deeds.touched.grown(1), Behaviour::Collectable);
        followPlayer(state, stage, moved);
        touchSwitches(state, stage, deeds.touched);
        if (stepCombat(state, ground, deeds, moved.y) && deeds.fate == Fate::Plays)
            deeds.fate = Fate::Dies;
        if (state.destroyed.count() != destroyedBefore)
            escapeWalls(state, stage);
    }
    meetFate(state, world, stage, deeds);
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
        arriveAtCheckpoint(state, stage);
        state.flashPhases = respawnFlashPhases;
    } else if (!state.finished) {
        stepPan(state, stage);
    }
}

void movePlayer(State& state, const Stage& stage, PixelPos feet) {
    state.finished = false;
    arriveNear(state, stage, feet);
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
    if (rulesChanged || resized || state.enemyStamp != stage.enemyStamp)
        resetCombat(state, stage);

    if (rulesChanged || resized)
        arriveNear(state, stage, feetOf(bodyOf(state.player, stage)));
    else
        escapeWalls(state, stage);
}

} // namespace scrollwork::game
