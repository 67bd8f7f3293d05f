#include "core/targets/dos/classic_cast.h"

#include "core/model/stand_in.h"

namespace scrollwork {
namespace {

/// For each role, the one that plays it in its absence.
constexpr std::pair<Role, Role> understudies[] = {
    {Role::Idle, Role::Stand},        {Role::Run, Role::Stand},          {Role::Rise, Role::Stand},
    {Role::Fall, Role::Rise},         {Role::RiseGun, Role::Rise},       {Role::FallGun, Role::Fall},
    {Role::KickLeft, Role::Stand},    {Role::KickRight, Role::KickLeft}, {Role::DrawGun, Role::Fire},
    {Role::Fire, Role::Stand},        {Role::Recoil, Role::Fire},        {Role::RunGun, Role::Run},
    {Role::WalkerDead, Role::Walker}, {Role::HopperDead, Role::Hopper},
};

/// Each list starts with the frames of this role.
constexpr std::pair<Role, const char*> classicLists[] = {
    {Role::Stand, "Stand"},   {Role::Run, "Run"},     {Role::Rise, "Jump"},    {Role::KickLeft, "Kick"},
    {Role::DrawGun, "Shoot"}, {Role::Panel, "Score"}, {Role::Walker, "Enemy"},
};

std::vector<SpriteFrame> framesPlaying(Role role, const std::vector<SpriteFrame>& frames) {
    std::vector<SpriteFrame> playing;
    std::ranges::copy_if(frames, std::back_inserter(playing),
                         [role](const SpriteFrame& frame) { return frame.role == role; });
    const auto* understudy = std::ranges::find(understudies, role, &std::pair<Role, Role>::first);
    return playing.empty() && understudy != std::end(understudies) ? framesPlaying(understudy->second, frames)
                                                                   : playing;
}

} // namespace

std::vector<DosSpriteList> classicCast(const std::vector<SpriteFrame>& frames) {
    static const std::vector<SpriteFrame> standIns = standInFrames(dosTileSize, shownOn(Target::Dos, {}));
    std::vector<DosSpriteList> lists;
    for (const Role* next = classicRoles; next != std::end(classicRoles);) {
        const Role role = *next;
        if (lists.size() < std::size(classicLists) && classicLists[lists.size()].first == role)
            lists.push_back({{0, classicLists[lists.size()].second}});
        std::vector<SpriteFrame> playing = framesPlaying(role, frames);
        if (playing.empty())
            playing = framesPlaying(role, standIns);
        // The game's count of frames is fixed, so a longer cycle is thinned and a shorter one stretched.
        const std::size_t count = std::ranges::count(classicRoles, role);
        for (std::size_t step = 0; step < count; ++step, ++next)
            lists.back().frames.push_back(playing.at(step * playing.size() / count));
    }
    return lists;
}

} // namespace scrollwork
