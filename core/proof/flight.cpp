#include "core/proof/flight.h"

#include "core/game/player.h"
#include "core/proof/trait_cache.h"

namespace scrollwork::proof {
namespace {

/// A stage with the same rules and no obstacles.
class EmptyAir final : public StageView {
public:
    explicit EmptyAir(const game::Stage& original) : StageView(original) {
        editStage().size = {maxLevelSide, maxLevelSide};
        editStage().doors = {};
    }

    /// Steps the player from the middle, and tells how far he moved.
    game::FinePos step(game::Player& player, Input keys) const {
        constexpr int ticksForAnyTimer = 17;
        const game::FinePos middle = game::fineOf(stage().bounds().centre());
        player.foot = middle;
        game::stepPlayer(player, collision(), keys, ticksForAnyTimer);
        return player.foot - middle;
    }

private:
    game::Traits traitsAt(CellPos, int) const override { return 0; }
};

/// Adds an arc of `steps` steps. `playerWith(n)` makes a player with n steps to go, and `stepsLeft` reads that back.
template <class Posed, class StepsLeft>
void measureArc(Flight& flight, const EmptyAir& air, int steps, int fall, Posed playerWith, StepsLeft stepsLeft) {
    const int end = int(flight.rises.size()) + steps;
    for (int left = steps; left > 0; --left) {
        const auto rise = [&](Input keys) {
            game::Player player = playerWith(left);
            const int height = -air.step(player, keys).y;
            return Flight::Rise{height, player.action == game::Action::Fall ? fall : end - stepsLeft(player)};
        };
        flight.rises.push_back({rise(Input::of(Key::Jump)), rise({})});
    }
}

void measurePlatformer(Flight& flight, const EmptyAir& air) {
    const game::Physics& physics = air.stage().physics;
    for (const game::Action action : {game::Action::Jump, game::Action::Spring}) {
        flight.firstOfSpring = int(flight.rises.size());
        measureArc(
            flight, air, (action == game::Action::Jump ? physics.jump : physics.spring).frames,
            physics.jump.frames + physics.spring.frames,
            [action](int left) { return game::Player{.modern = {.arcFrame = std::int16_t(-left)}, .action = action}; },
            [](const game::Player& player) { return -player.modern.arcFrame; });
    }
    game::Player falling{.action = game::Action::Fall};
    for (int frame = 0; frame < physics.fastestFallFrame; ++frame)
        flight.drops.push_back(air.step(falling, {}).y);
    const int fastest = std::max(physics.runSpeed, physics.airSpeed);
    flight.running = {fastest, fastest};
    game::Player flying{.modern = {.speedAcross = std::int16_t(fastest)}, .action = game::Action::Fall};
    const int drift = air.step(flying, Input::of(Key::Right)).x;
    flight.rising = flight.falling = {drift, drift};
}

/// A classic player who has just set an action up with the keys held.
game::Player setUp(const EmptyAir& air, game::Action action, Input keys) {
    game::Player player{.classic = {.settingUp = true}, .action = action, .facesLeft = keys.holds(Key::Left)};
    air.step(player, keys);
    return player;
}

void measureClassic(Flight& flight, const EmptyAir& air) {
    const game::Player jumping = setUp(air, game::Action::Jump, {});
    const auto stepsLeft = [](const game::Player& player) { return -player.classic.speed; };
    const auto playerWith = [&](int left) {
        game::Player player = jumping;
        player.classic.speed = std::int8_t(-left);
        return player;
    };
    measureArc(flight, air, stepsLeft(jumping), stepsLeft(jumping), playerWith, stepsLeft);

    game::Player falling = setUp(air, game::Action::Fall, {});
    do
        flight.drops.push_back(air.step(falling, {}).y);
    while (flight.drops.size() < 2 || flight.drops.back() != flight.drops.end()[-2]);
    flight.drops.pop_back();

    // Thrust only decreases, so the first step of a flight is its fastest.
    const auto drift = [&](game::Action action, Key arrow) {
        const Input keys = Input::of(arrow, Key::Jump);
        game::Player player = setUp(air, action, keys);
        if (action == game::Action::Run)
            player = {.classic = {.speed = 100}, .action = action, .facesLeft = arrow == Key::Left};
        return game::magnitude(air.step(player, keys).x);
    };
    flight.running = {drift(game::Action::Run, Key::Left), drift(game::Action::Run, Key::Right)};
    flight.rising = {drift(game::Action::Jump, Key::Left), drift(game::Action::Jump, Key::Right)};
    flight.falling = {drift(game::Action::Fall, Key::Left), drift(game::Action::Fall, Key::Right)};
}

} // namespace

Flight::Flight(const game::Stage& stage) {
    const EmptyAir air(stage);
    if (stage.classic())
        measureClassic(*this, air);
    else if (!stage.topDown())
        measurePlatformer(*this, air);

    m_ranges.resize(drops.size());
    std::pair range{INT32_MAX, 0};
    for (int step = int(drops.size()) - 1; step >= 0; --step)
        m_ranges[step] = range = {std::min(range.first, drops[step]), std::max(range.second, drops[step])};
}

} // namespace scrollwork::proof
