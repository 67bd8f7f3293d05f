#pragma once

#include "core/base/input.h"
#include "core/game/collision_map.h"

#include <array>

namespace scrollwork::game {

enum class Action : std::uint8_t { Stand, Run, Jump, Fall, Kick, Shoot, Spring, Climb };

/// Player state for the platformer and top-down rules.
struct ModernMoves {
    std::int16_t speedAcross = 0; ///< Fine pixels a frame.
    std::int16_t speedDown = 0;   ///< Top-down only.
    std::int16_t arcFrame = 0;    ///< Frames since the top of the arc: negative on the way up.
    Input held;                   ///< Jump and kick in the frame before.
    Side aim = Side::Right;
    std::uint8_t coyoteFrames = 0;
    std::uint8_t bufferFrames = 0;
    std::uint8_t kickFrames = 0;
    std::uint8_t reloadFrames = 0;

    bool operator==(const ModernMoves&) const = default;
};

/// Player state for the classic rules. Speeds are in pixels a step and times in ticks.
struct ClassicMoves {
    Role role = Role::Stand; ///< With `index`, the frame that shows, whose size the probes use.
    std::uint8_t index = 0;
    bool settingUp = false;
    std::uint8_t timer = 0;
    std::int8_t speed = 0; ///< Forwards in a run, downwards in the air.
    std::int8_t thrust = 0;
    std::uint8_t count = 0; ///< A fall's acceleration, or a kick's progress.
    std::uint8_t sinceShot = 0;
    std::uint8_t lift = 0; ///< How far a kick has raised him.

    bool operator==(const ClassicMoves&) const = default;
};

/// All the state that affects the player's movement, and none that is only visual. It is 32 bytes without padding, so
/// that it can be hashed directly.
struct Player {
    /// Where the body's left and bottom edges meet; under the classic rules, the frame's bottom-left pixel.
    FinePos foot;
    ModernMoves modern;
    ClassicMoves classic;
    Action action = Action::Stand;
    bool facesLeft = false;
    bool inWarp = false; ///< Warps are ignored until he has stepped clear of all of them.

    int facing() const { return facesLeft ? -1 : 1; }
    Side front() const { return sideOf(Axis::Across, facing()); }
    bool operator==(const Player&) const = default;
};

enum class Transition : std::uint8_t { None, Death, Exit, Warp };

/// The effects of one player step on the rest of the game.
struct StepResult {
    Transition transition = Transition::None;
    const PlacedObject* warp = nullptr;
    PixelRect touched; ///< The body, and what it passed through.
    PixelRect struck;  ///< Breakable blocks here break.
    bool shoots = false;

    /// The classic camera moves by `scroll` if `cameraAnchor`, the player's position, is near the page's edge.
    PixelPos scroll;
    PixelPos cameraAnchor;
    int look = 0; ///< -1 up, 1 down.
};

/// A player at rest exactly at `start`.
Player playerAt(const Stage& stage, Start start);
/// The player as the level begins.
Player playerAtStart(const CollisionMap& collision);
/// A player at rest at `start`, or close by if a wall is in the way.
Player playerNear(const CollisionMap& collision, Start start);

PixelRect bodyOf(const Player& player, const Stage& stage);

/// The areas in which a cell's hazard or exit triggers. They are inset by a quarter of a tile, except at solid sides,
/// where touching the side is enough.
using TriggerAreas = std::array<PixelRect, 2>;
TriggerAreas triggerAreas(CellPos cell, Traits traits, int tileSize);

/// Moves the player by one frame, with no regard to enemies or the camera, and changes nothing else. Only the classic
/// rules use `ticks`, which comes from ticksIn.
StepResult stepPlayer(Player& player, const CollisionMap& collision, Input input, int ticks);

} // namespace scrollwork::game
