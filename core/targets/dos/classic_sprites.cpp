#include "core/targets/dos/classic_sprites.h"

#include "core/play/role_fallback.h"
#include "core/sprites/stand_in.h"

namespace scrollwork {
namespace {

/// Each list starts with the frames of this role.
constexpr std::pair<Role, const char*> classicLists[] = {
    {Role::Stand, "Stand"},   {Role::Run, "Run"},     {Role::Rise, "Jump"},    {Role::KickLeft, "Kick"},
    {Role::DrawGun, "Shoot"}, {Role::Panel, "Score"}, {Role::Walker, "Enemy"},
};

} // namespace

std::vector<DosSpriteList> classicSpriteLists(const std::vector<SpriteFrame>& frames) {
    static const std::vector<SpriteFrame> standIns = standInFrames(dosTileSize, shownOn(Target::Dos, {}));
    std::vector<DosSpriteList> lists;
    for (const Role* next = classicRoles; next != std::end(classicRoles);) {
        const Role role = *next;
        if (lists.size() < std::size(classicLists) && classicLists[lists.size()].first == role)
            lists.push_back({{0, classicLists[lists.size()].second}});
        std::vector<SpriteFrame> playing = framesForRole(role, frames);
        if (playing.empty())
            playing = framesForRole(role, standIns);
        // The game's count of frames is fixed, so a longer cycle is thinned and a shorter one stretched.
        const std::size_t count = std::ranges::count(classicRoles, role);
        for (std::size_t step = 0; step < count; ++step, ++next)
            lists.back().frames.push_back(playing.at(step * playing.size() / count));
    }
    return lists;
}

} // namespace scrollwork
