#include "core/proof/grain.h"

#include "core/proof/key_index.h"

namespace scrollwork::proof {
namespace {

using game::Action;

constexpr int classicRunSpeed = 8;

/// A jump is tight in the last three frames before an edge, at 60 a second. Under the classic rules only the last frame
/// that works counts, and a run needs one frame more to notice the key.
int brinkFrames(const game::Stage& stage) {
    return stage.classic() ? 2 : 3;
}

/// How many frames until he falls or dies if he keeps running; 0 if that is more than tightJumpFrames + 1.
int framesToFall(const Pose& pose, const game::Ground& ground) {
    const game::Stage& stage = ground.stage();
    game::Player player = pose.player;
    const int way = headingOf(player);
    if (way == 0 || stage.topDown() || player.action == Action::Climb || !hasFooting(player))
        return 0;
    const Input keys = Input::of(way < 0 ? Key::Left : Key::Right);
    for (int frames = 1; frames <= brinkFrames(stage) + 1; ++frames)
        if (game::stepPlayer(player, ground, keys, 1).fate == game::Fate::Dies || !hasFooting(player))
            return frames;
    return 0;
}

/// Rounds `value` to one of `steps` steps up to `most`, keeping its sign.
int stepOf(int value, int most, int steps) {
    return game::signOf(value) * ((2 * game::magnitude(value) * steps + most) / (2 * most));
}

/// At rest and at full speed are classes of their own.
int gaitOf(int speed, int most, int steps) {
    const int size = game::magnitude(speed);
    return game::signOf(speed) * (size >= most ? steps + 1 : 1 + size * steps / most);
}

int motionOfClassic(const game::Player& player, int steps) {
    const game::ClassicMoves& moves = player.classic;
    const int speed =
        player.action == Action::Run ? gaitOf(moves.speed, classicRunSpeed, steps) : moves.speed * steps / 8;
    return speed << 3 | moves.settingUp << 2 | (moves.thrust > 0) << 1 |
           (player.action != Action::Stand && player.facesLeft);
}

int motionOfPlatformer(const game::Player& player, const game::Physics& physics, int steps) {
    const game::ModernMoves& moves = player.modern;
    if (hasFooting(player))
        return gaitOf(moves.speedAcross, physics.runSpeed, steps);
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

bool isOnTheBrink(const Pose& pose, const game::Ground& ground) {
    const int frames = framesToFall(pose, ground);
    return frames > 0 && frames <= brinkFrames(ground.stage());
}

Grain::Grain(const game::Stage& home)
    : m_home(home), m_patches{0, 0, ceilDiv(home.size.width, patchSide), ceilDiv(home.size.height, patchSide)},
      m_fineness(m_patches.size().area()) {}

int Grain::finenessAt(const Pose& pose) const {
    const CellPos cell = m_home.cellAt(game::pixelOf(pose.player.foot));
    const CellPos patch = m_patches.nearest({cell.x / patchSide, cell.y / patchSide});
    return pose.level == m_home.key ? m_fineness[patch.y * m_patches.width + patch.x] : 0;
}

bool Grain::refine(CellRect area, int fineness) {
    bool finer = false;
    forEachPoint(cellsUnder({area.x, area.y, area.width, area.height}, patchSide).intersected(m_patches),
                 [&](CellPos patch) {
                     std::uint8_t& here = m_fineness[patch.y * m_patches.width + patch.x];
                     finer = finer || here < fineness;
                     here = std::max(here, std::uint8_t(fineness));
                 });
    return finer;
}

std::uint64_t Grain::keyOf(const Pose& pose, const game::Ground& ground) const {
    const game::Stage& stage = ground.stage();
    const game::Player& player = pose.player;
    const int fineness = finenessAt(pose);
    const bool footed = hasFooting(player);

    // Take-offs get the finest bins, since a small difference there lasts for the whole jump.
    const bool takesOff = footed && !stage.topDown() && player.action != Action::Climb;
    const int speed = stage.classic() ? player.classic.speed : game::magnitude(player.modern.speedAcross);
    // During coyote time he moves at air speed, which may be lower than running speed.
    const bool flatOut =
        speed >= (stage.classic() ? classicRunSpeed : std::min(stage.physics.runSpeed, stage.physics.airSpeed));
    const int halvings = !takesOff ? std::min(fineness, 2) + footed : flatOut ? 1 + fineness * 5 / 2 : 1 + fineness;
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

    const bool atLadder = !footed && !stage.classic() &&
                          game::has(ground.at(game::fineOf(game::bodyOf(player, stage).centre())), Behaviour::Ladder);
    const int flags = int(player.action) << 12 | fineness << 8 | framesToFall(pose, ground) << 4 | atLadder << 3 |
                      footed << 2 | (player.modern.kickFrames > 1) << 1 | player.inWarp;
    return mixed(pose.level, binOf(player.foot.x), binOf(player.foot.y), motion, flags);
}

} // namespace scrollwork::proof
