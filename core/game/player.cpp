#include "core/game/player.h"

#include "core/game/moves.h"

namespace scrollwork::game {
namespace {

constexpr PixelPos classicStart{32, 200};

PixelSize standingSize(const Stage& stage) {
    return stage.classic() ? stage.sprites->shape(Role::Stand).size : stage.sprites->player.size;
}

void useWeapons(Player& player, const Stage& stage, Input input, StepResult& result) {
    ModernMoves& moves = player.modern;
    moves.kickFrames -= moves.kickFrames > 0;
    moves.reloadFrames -= moves.reloadFrames > 0;
    if (moves.kickFrames == 0 && input.without(moves.held).holds(Key::Kick)) {
        moves.kickFrames = kickDuration;
        result.struck = beside(bodyOf(player, stage), moves.aim, kickReach(stage.tileSize));
    } else if (moves.kickFrames == 0 && moves.reloadFrames == 0 && input.holds(Key::Shoot)) {
        moves.reloadFrames = reloadDuration;
        result.shoots = true;
    }
    moves.held.bits = input.bits & Input::of(Key::Jump, Key::Kick).bits;
}

bool triggers(PixelRect body, CellPos cell, Traits traits, int tileSize) {
    const TriggerAreas parts = triggerAreas(cell, traits, tileSize);
    return body.intersects(parts[0]) || body.intersects(parts[1]);
}

Transition tileTransition(const CollisionMap& collision, PixelRect touched) {
    const Stage& stage = collision.stage();
    Traits triggered = 0;
    forEachPoint(stage.cellsUnder(touched.grown(1)), [&](CellPos cell) {
        const Traits traits = collision.at(cell);
        if ((has(traits, Behaviour::Exit) || has(traits, Behaviour::Hazard)) &&
            triggers(touched, cell, traits, stage.tileSize))
            triggered |= traits;
    });
    if (has(triggered, Behaviour::Exit))
        return Transition::Exit;
    const bool fellOut = !stage.classic() && touched.y >= stage.bounds().bottom();
    return fellOut || has(triggered, Behaviour::Hazard) ? Transition::Death : Transition::None;
}

void touchDoors(Player& player, const Stage& stage, StepResult& result) {
    const PlacedObject* warp = nullptr;
    bool exits = result.transition == Transition::Exit;
    for (const PlacedObject& door : stage.doors) {
        if (!door.bounds.intersects(result.touched))
            continue;
        if (door.kind == ObjectKind::Exit)
            exits = true;
        else
            warp = &door;
    }
    if (exits) {
        result.transition = Transition::Exit;
    } else if (warp && !player.inWarp) {
        result.transition = Transition::Warp;
        result.warp = warp;
    }
    player.inWarp = warp != nullptr;
}

} // namespace

TriggerAreas triggerAreas(CellPos cell, Traits traits, int tileSize) {
    const int margin = tileSize / 4;
    const PixelRect core = pixelsOf(CellRect::at(cell), tileSize).grown(-margin);
    const auto past = [&](Traits side) { return traits & side ? margin + 1 : 0; };
    return {PixelRect::fromEdges(core.x - past(solidLeft), core.y, core.right() + past(solidRight), core.bottom()),
            PixelRect::fromEdges(core.x, core.y - past(solidTop), core.right(), core.bottom() + past(solidBottom))};
}

Player playerAt(const Stage& stage, Start start) {
    Player player{.foot = footAt(start.feet, standingSize(stage)), .facesLeft = start.facesLeft, .inWarp = true};
    if (stage.classic()) {
        player.action = Action::Run;
        player.classic.role = Role::Run;
    } else if (start.facesLeft) {
        player.modern.aim = Side::Left;
    }
    return player;
}

Player playerAtStart(const CollisionMap& collision) {
    const Stage& stage = collision.stage();
    Start start = stage.classic() ? Start{} : stage.map->start();
    if (!stage.classic())
        collision.findFreeSpot(start.feet, standingSize(stage));
    Player player = playerAt(stage, start);
    if (stage.classic())
        player.foot = fineOf(classicStart);
    return player;
}

Player playerNear(const CollisionMap& collision, Start start) {
    if (!collision.findFreeSpot(start.feet, standingSize(collision.stage())))
        return playerAtStart(collision);
    return playerAt(collision.stage(), start);
}

PixelRect bodyOf(const Player& player, const Stage& stage) {
    if (!stage.classic())
        return pixelsOf(fineBodyOf(player, stage));
    const PixelSize size = stage.sprites->shape(player.classic.role, player.classic.index).size;
    return pixelsOf(bodyAt(player.foot + FinePos{0, finePixel}, size));
}

StepResult stepPlayer(Player& player, const CollisionMap& collision, Input input, int ticks) {
    const Stage& stage = collision.stage();
    const int footBefore = player.foot.y;
    StepResult result;
    switch (stage.rules.set) {
    case RuleSet::Classic: stepClassic(player, stage, input, ticks, result); break;
    case RuleSet::Platformer: stepPlatformer(player, collision, input, result); break;
    case RuleSet::TopDown: stepTopDown(player, collision, input); break;
    }
    if (!stage.classic())
        useWeapons(player, stage, input, result);

    // Only a rise or a fall can be fast enough to pass a whole tile between two frames.
    result.touched = bodyOf(player, stage);
    if (const int rise = (footBefore - player.foot.y) / finePixel; magnitude(rise) > stage.tileSize / 2)
        result.touched = result.touched.united(result.touched.moved({0, rise}));
    result.transition = tileTransition(collision, result.touched);
    touchDoors(player, stage, result);
    return result;
}

} // namespace scrollwork::game
