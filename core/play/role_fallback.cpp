#include "core/play/role_fallback.h"

namespace scrollwork {
namespace {

/// The role to try next. Every chain ends in None or in a short cycle through Stand, Walker or Hopper.
Role fallbackOf(Role role) {
    switch (role) {
    case Role::Stand:
    case Role::RunGun:
    case Role::Climb:
    case Role::WalkUp:
    case Role::WalkDown: return Role::Run;
    case Role::Idle:
    case Role::Run:
    case Role::Rise:
    case Role::Fire: return Role::Stand;
    case Role::Fall:
    case Role::RiseGun: return Role::Rise;
    case Role::FallGun: return Role::Fall;
    case Role::KickLeft: return Role::KickRight;
    case Role::KickRight:
    case Role::DrawGun:
    case Role::Recoil: return Role::Fire;
    case Role::Walker:
    case Role::HopperDead: return Role::Hopper;
    case Role::Hopper:
    case Role::WalkerDead: return Role::Walker;
    case Role::CheckpointLit: return Role::Checkpoint;
    default: return Role::None;
    }
}

} // namespace

std::vector<SpriteFrame> framesForRole(Role role, const std::vector<SpriteFrame>& frames) {
    std::vector<SpriteFrame> found;
    for (int turn = 0; turn < roleCount && role != Role::None && found.empty(); ++turn, role = fallbackOf(role))
        std::ranges::copy_if(frames, std::back_inserter(found),
                             [role](const SpriteFrame& frame) { return frame.role == role; });
    return found;
}

} // namespace scrollwork
