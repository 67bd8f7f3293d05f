#include "core/play/jump_arc.h"

#include "core/game/player.h"
#include "core/play/level_stage.h"

namespace scrollwork {
namespace {

/// A player who has run up to `from` and is about to leave the ground, if he fits there.
std::optional<game::Player> takingOff(const game::CollisionMap& collision, PixelPos from, Heading heading) {
    const game::Stage& stage = collision.stage();
    if (!stage.bounds().contains(from) || game::isWall(collision.at(game::fineOf(from - PixelPos{0, 1}))))
        return {};
    const PixelSize size = stage.sprites->player.size;
    if (!collision.findFreeSpot(from, size))
        return {};
    const int reach = 2 * stage.tileSize * game::finePixel;
    if (const int drop = collision.sweep(game::bodyAt(game::footAt(from, size), size), game::Axis::Down, reach);
        drop < reach)
        from.y += drop / game::finePixel;

    game::Player player = game::playerAt(stage, {from, heading == Heading::Left});
    player.modern.speedAcross = std::int16_t(player.facing() * stage.physics.runSpeed);
    if (stage.classic()) {
        player.action = game::Action::Jump;
        player.classic.settingUp = true;
    }
    return player;
}

} // namespace

std::vector<PixelPos> jumpArc(const Project& project, LevelId level, PixelPos from, Heading heading) {
    if (project.rules.set == RuleSet::TopDown)
        return {};
    const LevelStage levelStage(project, level);
    const game::Stage& stage = levelStage.stage();
    const game::CollisionMap collision(stage);
    std::optional<game::Player> player = takingOff(collision, from, heading);
    if (!player)
        return {};

    const auto feet = [&] { return game::feetOf(game::bodyOf(*player, stage)); };
    const Input keys = Input::of(Key::Jump, heading == Heading::Left ? Key::Left : Key::Right);
    constexpr std::uint32_t longestFlight = 60 * game::modernRate;
    std::vector<PixelPos> arc{feet()};
    for (std::uint32_t frame = 0; frame < longestFlight; ++frame) {
        const game::StepResult result = game::stepPlayer(*player, collision, keys, game::ticksIn(frame, stage.physics));
        arc.push_back(feet());
        if (player->action == game::Action::Stand || result.transition != game::Transition::None ||
            feet().y > arc.front().y + stage.screen.height)
            break;
    }
    return arc;
}

} // namespace scrollwork
