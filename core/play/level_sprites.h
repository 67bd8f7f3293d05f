#pragma once

#include "core/game/sprite_table.h"
#include "core/model/project.h"

#include <vector>

namespace scrollwork {

/// A level's sprite frames by role. A missing role falls back on a similar one, or else on the stand-in sprites.
class LevelSprites {
public:
    LevelSprites(const Project& project, const Level& level);
    LevelSprites(const LevelSprites&) = delete;
    LevelSprites& operator=(const LevelSprites&) = delete;

    /// Whether this can be reused for the level.
    bool matches(const Project& project, const Level& level) const { return m_source == sourceOf(project, level); }

    const game::SpriteTable& table() const { return m_table; }
    const Shared<Image>& picture(int frame) const { return m_frames[frame].pixels; }
    const Shared<Image>& picture(Role role) const { return picture(m_table.frame(role)); }
    /// Of the level's palette, and never the transparent index.
    std::uint8_t lightest() const { return m_lightest; }
    std::uint8_t darkest() const { return m_darkest; }

private:
    struct Source {
        std::vector<SpriteFrame> frames;
        Colours colours;
        int tileSize = 0;
        bool topDown = false;

        bool operator==(const Source&) const = default;
    };

    static Source sourceOf(const Project& project, const Level& level);
    game::Hitbox hitboxOf(Role role) const;

    Source m_source;
    std::uint8_t m_lightest = nearestIndex(m_source.colours, {255, 255, 255}, 1);
    std::uint8_t m_darkest = nearestIndex(m_source.colours, {0, 0, 0}, 1);
    std::vector<SpriteFrame> m_frames;
    std::vector<game::Shape> m_shapes;
    game::SpriteTable m_table;
};

} // namespace scrollwork
