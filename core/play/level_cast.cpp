#include "core/play/level_cast.h"

#include "core/play/understudies.h"
#include "core/sprites/sprite_body.h"
#include "core/sprites/stand_in.h"

namespace scrollwork {

LevelCast::Source LevelCast::sourceOf(const Project& project, const Level& level) {
    return {spriteFrames(project, level), shownColours(project, level), project.tileSize,
            project.rules.set == RuleSet::TopDown};
}

LevelCast::LevelCast(const Project& project, const Level& level) : m_source(sourceOf(project, level)) {
    std::vector<SpriteFrame> standIn;
    for (int role = int(Role::None) + 1; role < roleCount; ++role) {
        std::vector<SpriteFrame> frames = framesPlaying(Role(role), m_source.frames);
        if (frames.empty()) {
            if (standIn.empty())
                standIn = standInFrames(project.tileSize, m_source.colours);
            frames = framesPlaying(Role(role), standIn);
        }
        m_cast.clips[role] = {int(m_frames.size()), int(frames.size())};
        m_frames.insert(m_frames.end(), frames.begin(), frames.end());
    }
    for (const SpriteFrame& frame : m_frames)
        m_shapes.push_back({frame.pixels->size(), frame.box.width});
    m_cast.shapes = m_shapes;
    m_cast.player = hitboxOf(Role::Stand);
    m_cast.walker = hitboxOf(Role::Walker);
    m_cast.hopper = hitboxOf(Role::Hopper);
}

game::Hitbox LevelCast::hitboxOf(Role role) const {
    const SpriteFrame& frame = m_frames[m_cast.frame(role)];
    const PixelSize size{std::max(1, frame.pixels->width()), std::max(1, frame.pixels->height())};
    const PixelRect picture = PixelRect::at({}, size);
    const PixelRect body = frame.pixels->bounds().empty() ? picture : bodyOf(frame);

    // In top-down view, only the bottom of a tall figure collides.
    const int height = m_source.topDown ? std::min(body.height, body.width) : body.height;
    return {{body.width, height}, {picture.centre().x - body.centre().x, size.height - body.bottom()}};
}

} // namespace scrollwork
