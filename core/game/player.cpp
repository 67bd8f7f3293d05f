#include "core/game/player.h"

#include "core/game/moves.h"

namespace scrollwork::game {
namespace {

constexpr PixelPos classicStart{32, 200};

PixelSize standingSize(const Stage& stage) {
    return stage.classic() ? stage.cast->shape(Role::Stand).size : stage.cast->player.size;
}

void useWeapons(Player& player, const Stage& stage, Input input, Deeds& deeds) {
    ModernMoves& moves = player.modern;
    moves.kickFrames -= moves.kickFrames > 0;
    moves.reloadFrames -= moves.reloadFrames > 0;
    if (moves.kickFrames == 0 && input.without(moves.held).holds(Key::Kick)) {
        moves.kickFrames = kickDuration;
        deeds.struck = beside(bodyOf(player, stage), moves.aim, kickReach(stage.tileSize));
    } else if (moves.kickFrames == 0 && moves.reloadFrames == 0 && input.holds(Key::Shoot)) {
        moves.reloadFrames = reloadDuration;
        deeds.shoots = true;
    }
    moves.held.bits = input.bits & Input::of(Key::Jump, Key::Kick).bits;
}

bool feels(PixelRect body, CellPos cell, Traits traits, int tileSize) {
    const FeltParts parts = feltParts(cell, traits, tileSize);
    return body.intersects(parts[0]) || body.intersects(parts[1]);
}

Fate fateAmongTiles(const Ground& ground, PixelRect touched) {
    const Stage& stage = ground.stage();
    Traits felt = 0;
    forEachPoint(stage.cellsUnder(touched.grown(1)), [&](CellPos cell) {
        const Traits traits = ground.at(cell);
        if ((has(traits, Behaviour::Exit) || has(traits, Behaviour::Hazard)) &&
            feels(touched, cell, traits, stage.tileSize))
            felt |= traits;
    });
    if (has(felt, Behaviour::Exit))
        return Fate::Exits;
    const bool fellOut = !stage.classic() && touched.y >= stage.bounds().bottom();
    return fellOut || has(felt, Behaviour::Hazard) ? Fate::Dies : Fate::Plays;
}

void meetDoors(Player& player, const Stage& stage, Deeds& deeds) {
    const Fixture* warp = nullptr;
    bool exits = deeds.fate == Fate::Exits;
    for (const Fixture& door : stage.doors) {
        if (!door.bounds.intersects(deeds.touched))
            continue;
        if (door.kind == ObjectKind::Exit)
            exits = true;
        else
            warp = &door;
    }
    if (exits) {
        deeds.fate = Fate::Exits;
    } else if (warp && !player.inWarp) {
        deeds.fate = Fate::Warps;
        deeds.warp = warp;
    }
    player.inWarp = warp != nullptr;
}

} // namespace

FeltParts feltParts(CellPos cell, Traits traits, int tileSize) {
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

Player playerAtStart(const Ground& ground) {
    const Stage& stage = ground.stage();
    Start start = stage.classic() ? Start{} : stage.map->start();
    if (!stage.classic())
        ground.findRoom(start.feet, standingSize(stage));
    Player player = playerAt(stage, start);
    if (stage.classic())
        player.foot = fineOf(classicStart);
    return player;
}

Player playerNear(const Ground& ground, Start start) {
    if (!ground.findRoom(start.feet, standingSize(ground.stage())))
        return playerAtStart(ground);
    return playerAt(ground.stage(), start);
}

PixelRect bodyOf(const Player& player, const Stage& stage) {
    if (!stage.classic())
        return pixelsOf(fineBodyOf(player, stage));
    const PixelSize size = stage.cast->shape(player.classic.role, player.classic.index).size;
    return pixelsOf(bodyAt(player.foot + FinePos{0, finePixel}, size));
}

Deeds stepPlayer(Player& player, const Ground& ground, Input input, int ticks) {
    const Stage& stage = ground.stage();
    const int footBefore = player.foot.y;
    Deeds deeds;
    switch (stage.rules.set) {
    case RuleSet::Classic: stepClassic(player, stage, input, ticks, deeds); break;
    case RuleSet::Platformer: stepPlatformer(player, ground, input, deeds); break;
    case RuleSet::TopDown: stepTopDown(player, ground, input); break;
    }
    if (!stage.classic())
        useWeapons(player, stage, input, deeds);

    // Only a rise or a fall can be fast enough to pass a whole tile between two frames.
    deeds.touched = bodyOf(player, stage);
    if (const int rise = (footBefore - player.foot.y) / finePixel; magnitude(rise) > stage.tileSize / 2)
        deeds.touched = deeds.touched.united(deeds.touched.moved({0, rise}));
    deeds.fate = fateAmongTiles(ground, deeds.touched);
    meetDoors(player, stage, deeds);
    return deeds;
}

} // namespace scrollwork::game
