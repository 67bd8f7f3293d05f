#include "core/proof/key_hold.h"

#include "core/game/moves.h"
#include "core/proof/state_quantizer.h"

namespace scrollwork::proof {
namespace {

constexpr Input sideways[] = {Input::of(Key::Right), Input::of(Key::Left), {}};

void addKicks(const game::Player& player, const game::CollisionMap& collision, std::vector<Input>& choices) {
    const game::Stage& stage = collision.stage();
    if (player.modern.kickFrames > 1 || stage.classic())
        return;
    const PixelRect body = game::bodyOf(player, stage);
    for (const Side side : {Side::Left, Side::Right, Side::Up, Side::Down}) {
        const CellRect struck = stage.cellsUnder(game::beside(body, side, game::kickReach(stage.tileSize)));
        if (!game::has(collision.traitsIn(struck), Behaviour::Breakable))
            continue;
        static_assert(int(Side::Down) == int(Key::Down));
        const Input kick = Input::of(Key(side), Key::Kick);
        choices.push_back(player.action == game::Action::Jump ? kick.with(Key::Jump) : kick);
    }
}

void addClimbs(const game::Player& player, const game::CollisionMap& collision, std::vector<Input>& choices) {
    const PixelRect body = game::bodyOf(player, collision.stage());
    const game::FinePos top = game::fineOf({body.centre().x, body.y});
    if (!game::has(collision.under({top.x, top.y, 1, (body.height + 1) * game::finePixel}), Behaviour::Ladder))
        return;
    choices.push_back(Input::of(Key::Up));
    choices.push_back(Input::of(Key::Down));
}

} // namespace

bool isRising(const game::Player& player) {
    return player.action == game::Action::Jump;
}

bool hasBounced(const game::Player& player, const game::Physics& physics) {
    // An ordinary jump has already advanced one frame along its arc.
    return isRising(player) && player.modern.arcFrame == -physics.jump.frames;
}

void listChoices(const Simulator& simulator, std::vector<Input>& choices) {
    const game::Player& player = simulator.snapshot().player;
    const game::CollisionMap collision = simulator.collision();
    choices.clear();
    for (const Input arrow : sideways) {
        choices.push_back(arrow);
        if (collision.stage().topDown()) {
            choices.push_back(arrow.with(Key::Up));
            choices.push_back(arrow.with(Key::Down));
        } else if (hasFooting(player) || isRising(player)) {
            choices.push_back(arrow.with(Key::Jump));
        }
    }
    if (collision.stage().rules.set == RuleSet::Platformer)
        addClimbs(player, collision, choices);
    addKicks(player, collision, choices);

    if (simulator.armed() && simulator.enemyNear())
        for (std::size_t index = 0, count = choices.size(); index < count; ++index)
            choices.push_back(choices[index].with(Key::Shoot));
}

} // namespace scrollwork::proof
