#include "core/proof/state_quantizer.h"

namespace scrollwork::proof {
namespace {

using game::Action;

constexpr int classicRunSpeed = 8;

/// A jump is tight in the last three frames before an edge, at 60 a second. Under the classic rules only the last frame
/// that works counts, and a run needs one frame more to notice the key.
int tightJumpFrames(const game::Stage& stage) {
    return stage.classic() ? 2 : 3;
}

/// How many frames until he falls or dies if he keeps running; 0 if that is more than tightJumpFrames + 1.
int framesToFall(const Snapshot& snapshot, const game::CollisionMap& collision) {
    const game::Stage& stage = collision.stage();
    game::Player player = snapshot.player;
    const int way = headingOf(player);
    if (way == 0 || stage.topDown() || player.action == Action::Climb || !hasFooting(player))
        return 0;
    const Input keys = Input::of(way < 0 ? Key::Left : Key::Right);
    for (int frames = 1; frames <= tightJumpFrames(stage) + 1; ++frames)
        if (game::stepPlayer(player, collision, keys, 1).transition == game::Transition::Death || !hasFooting(player))
            return frames;
    return 0;
}

/// Rounds `value` to one of `steps` steps up to `most`, keeping its sign.
int stepOf(int value, int most, int steps) {
    return game::signOf(value) * ((2 * game::magnitude(value) * steps + most) / (2 * most));
}

/// At rest and at full speed are classes of their own.
int speedClassOf(int speed, int most, int steps) {
    const int size = game::magnitude(speed);
    return game::signOf(speed) * (size >= most ? steps + 1 : 1 + size * steps / most);
}

int motionOfClassic(const game::Player& player, int steps) {
    const game::ClassicMoves& moves = player.classic;
    const int speed =
        player.action == Action::Run ? speedClassOf(moves.speed, classicRunSpeed, steps) : moves.speed * steps / 8;
    return speed << 3 | moves.settingUp << 2 | (moves.thrust > 0) << 1 |
           (player.action != Action::Stand && player.facesLeft);
}

int motionOfPlatformer(const game::Player& player, const game::Physics& physics, int steps) {
    const game::ModernMoves& moves = player.modern;
    if (hasFooting(player))
        return speedClassOf(moves.speedAcross, physics.runSpeed, steps);
    const int arc = moves.arcFrame < 0 ? moves.arcFrame * 2 * steps / (physics.jump.frames + 1) - 1
                                       : moves.arcFrame * 2 * steps / (physics.fastestFallFrame + 1);
    return arc * 256 + stepOf(moves.speedAcross, physics.airSpeed, steps);
}

} // namespace

int headingOf(const game::Player& player) {
    return player.action == Action::Run ? player.facing() : game::signOf(player.modern.speedAcross);
}

bool hasFooting(const game::Player& player) {
    return player.action == Action::Stand || player.action == Action::Run || player.action == Action::Climb ||
           player.modern.coyoteFrames > 0;
}

bool isAtEdge(const Snapshot& snapshot, const game::CollisionMap& collision) {
    const int frames = framesToFall(snapshot, collision);
    return frames > 0 && frames <= tightJumpFrames(collision.stage());
}

StateQuantizer::StateQuantizer(const game::Stage& stage)
    : m_stage(stage), m_patches{0, 0, ceilDiv(stage.size.width, patchSide), ceilDiv(stage.size.height, patchSide)},
      m_fineness(m_patches.size().area()) {}

int StateQuantizer::finenessAt(const Snapshot& snapshot) const {
    const CellPos cell = m_stage.cellAt(game::pixelOf(snapshot.player.foot));
    const CellPos patch = m_patches.nearest({cell.x / patchSide, cell.y / patchSide});
    return snapshot.level == m_stage.key ? m_fineness[patch.y * m_patches.width + patch.x] : 0;
}

bool StateQuantizer::refine(CellRect area, int fineness) {
    bool finer = false;
    forEachPoint(cellsUnder({area.x, area.y, area.width, area.height}, patchSide).intersected(m_patches),
                 [&](CellPos patch) {
                     std::uint8_t& here = m_fineness[patch.y * m_patches.width + patch.x];
                     finer = finer || here < fineness;
                     here = std::max(here, std::uint8_t(fineness));
                 });
    return finer;
}

std::uint64_t StateQuantizer::keyOf(const Snapshot& snapshot, const game::CollisionMap& collision) const {
    const game::Stage& stage = collision.stage();
    const game::Player& player = snapshot.player;
    const int fineness = finenessAt(snapshot);
    const bool supported = hasFooting(player);

    // Take-offs get the finest bins, since a small difference there lasts for the whole jump.
    const bool takesOff = supported && !stage.topDown() && player.action != Action::Climb;
    const int speed = stage.classic() ? player.classic.speed : game::magnitude(player.modern.speedAcross);
    // During coyote time he moves at air speed, which may be lower than running speed.
    const bool fullSpeed =
        speed >= (stage.classic() ? classicRunSpeed : std::min(stage.physics.runSpeed, stage.physics.airSpeed));
    const int halvings = !takesOff   ? std::min(fineness, 2) + supported
                         : fullSpeed ? 1 + fineness * 5 / 2
                                     : 1 + fineness;
    const auto binOf = [&](int fine) { return (std::int64_t(fine) << halvings >> game::fineShift) / stage.tileSize; };

    const int steps = 1 << std::min(fineness, 2);
    int motion = 0;
    if (stage.classic())
        motion = motionOfClassic(player, steps);
    else if (!stage.topDown())
        motion = motionOfPlatformer(player, stage.physics, steps);
    else if (fineness > 0)
        motion = stepOf(player.modern.speedAcross, stage.physics.runSpeed, fineness) * 256 +
                 stepOf(player.modern.speedDown, stage.physics.runSpeed, fineness);

    const bool atLadder =
        !supported && !stage.classic() &&
        game::has(collision.at(game::fineOf(game::bodyOf(player, stage).centre())), Behaviour::Ladder);
    const int flags = int(player.action) << 12 | fineness << 8 | framesToFall(snapshot, collision) << 4 |
                      atLadder << 3 | supported << 2 | (player.modern.kickFrames > 1) << 1 | player.inWarp;
    return hashOf(snapshot.level, binOf(player.foot.x), binOf(player.foot.y), motion, flags);
}

} // namespace scrollwork::proof
