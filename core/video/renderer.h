#pragma once

#include "core/video/compositor.h"
#include "core/video/half_screen_video.h"
#include "core/video/page_scroller.h"

namespace scrollwork {

/// Turns scenes into frames by the technique that suits their level. For a machine's own pixels, give it a
/// flattened project.
class Renderer {
public:
    explicit Renderer(const Project& project) : m_project(project), m_pages(project), m_halfScreens(project) {}

    void setProject(const Project& project);
    /// The scene's level must be in the project.
    void draw(const Scene& scene);

    /// The last frame is the part window() of surface(): a flip copies nothing. See redraw() for its format.
    const Image& surface() const { return pages() ? m_pages.memory().surface() : m_redrawn; }
    PixelRect window() const { return pages() ? m_pages.window() : m_redrawn.bounds(); }
    Image frame() const { return surface().copied(window()); }

    /// Each is null unless it made the last frame.
    const PageScroller* pages() const { return m_technique == Technique::Pages ? &m_pages : nullptr; }
    const HalfScreenVideo* halfScreens() const {
        return m_technique == Technique::HalfScreens ? &m_halfScreens : nullptr;
    }

private:
    enum class Technique : std::uint8_t { Redraw, Pages, HalfScreens };

    Project m_project;
    PageScroller m_pages;
    HalfScreenVideo m_halfScreens;
    Compositor m_compositor;
    std::optional<std::pair<LevelId, bool>> m_playsPlainly; ///< Of the level that was drawn last.
    Image m_redrawn;
    Technique m_technique = Technique::Redraw;
};

} // namespace scrollwork
