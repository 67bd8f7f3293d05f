#pragma once

#include <cstdint>

namespace scrollwork {

enum class ObjectKind : std::uint8_t { Start, Checkpoint, Walker, Hopper, Exit, Warp, Trigger, Marker };

/// What a sprite frame shows. Frames with the same role play in order.
enum class Role : std::uint8_t {
    None,
    Stand,
    Idle,
    Run,
    Rise,
    Fall,
    RiseGun,
    FallGun,
    KickLeft,
    KickRight,
    DrawGun,
    Fire,
    Recoil,
    RunGun,
    Bullet,
    Panel,
    Life,
    Points,
    Walker,
    WalkerDead,
    Hopper,
    HopperDead,
    Climb,
    WalkUp,
    WalkDown,
    Checkpoint,
    CheckpointLit,
    Exit,
    Warp,
};

constexpr int roleCount = int(Role::Warp) + 1;

/// The 1994 game's frames, in the order in which it reads them.
constexpr Role classicRoles[] = {
    Role::Stand,    Role::Idle,       Role::Idle,     Role::Run,      Role::Run,      Role::Run,        Role::Run,
    Role::Run,      Role::Run,        Role::Rise,     Role::Fall,     Role::RiseGun,  Role::FallGun,    Role::KickLeft,
    Role::KickLeft, Role::KickLeft,   Role::KickLeft, Role::KickLeft, Role::KickLeft, Role::KickRight,  Role::KickRight,
    Role::DrawGun,  Role::Fire,       Role::Recoil,   Role::RunGun,   Role::RunGun,   Role::RunGun,     Role::Bullet,
    Role::Panel,    Role::Life,       Role::Points,   Role::Walker,   Role::Walker,   Role::WalkerDead, Role::Hopper,
    Role::Hopper,   Role::HopperDead,
};

} // namespace scrollwork
