#include "core/play/level_sprites.h"

#include "core/play/role_fallback.h"
#include "core/sprites/sprite_body.h"
#include "core/sprites/stand_in.h"

namespace scrollwork {

LevelSprites::Source LevelSprites::sourceOf(const Project& project, const Level& level) {
    return {spriteFrames(project, level), shownColours(project, level), project.tileSize,
            project.rules.set == RuleSet::TopDown};
}

LevelSprites::LevelSprites(const Project& project, const Level& level) : m_source(sourceOf(project, level)) {
    std::vector<SpriteFrame> standIn;
    for (int role = int(Role::None) + 1; role < roleCount; ++role) {
        std::vector<SpriteFrame> frames = framesForRole(Role(role), m_source.frames);
        if (frames.empty()) {
            if (standIn.empty())
                standIn = standInFrames(project.tileSize, m_source.colours);
            frames = framesForRole(Role(role), standIn);
        }
        m_table.clips[role] = {int(m_frames.size()), int(frames.size())};
        m_frames.insert(m_frames.end(), frames.begin(), frames.end());
    }
    for (const SpriteFrame& frame : m_frames)
        m_shapes.push_back({frame.pixels->size(), frame.box.width});
    m_table.shapes = m_shapes;
    m_table.player = hitboxOf(Role::Stand);
    m_table.walker = hitboxOf(Role::Walker);
    m_table.hopper = hitboxOf(Role::Hopper);
}

game::Hitbox LevelSprites::hitboxOf(Role role) const {
    const SpriteFrame& frame = m_frames[m_table.frame(role)];
    const PixelSize size{std::max(1, frame.pixels->width()), std::max(1, frame.pixels->height())};
    const PixelRect picture = PixelRect::at({}, size);
    const PixelRect body = frame.pixels->bounds().empty() ? picture : bodyOf(frame);

    // In top-down view, only the bottom of a tall figure collides.
    const int height = m_source.topDown ? std::min(body.height, body.width) : body.height;
    return {{body.width, height}, {picture.centre().x - body.centre().x, size.height - body.bottom()}};
}

} // namespace scrollwork
